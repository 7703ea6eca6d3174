import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** A compiler that stays. Each request's input holds the arguments, one a line. */
public final class Javac {
    private Javac() {}

    public static void main(String[] args) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (InputStream requests = new FileInputStream(".sharkfuzz-requests");
                OutputStream replies = new FileOutputStream(".sharkfuzz-replies")) {
            replies.write("0\n".getBytes("UTF-8"));
            while (requests.read() >= 0) {
                ByteArrayOutputStream input = new ByteArrayOutputStream();
                for (int letter; (letter = System.in.read()) >= 0; ) input.write(letter);
                int status = compiler.run(null, null, null, input.toString("UTF-8").split("\n"));
                replies.write((status + "\n").getBytes("UTF-8"));
            }
        }
    }
}
