import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import javax.tools.ToolProvider;

/** javac, kept started. A request's input holds a folder and then javac's arguments, one a line. */
public final class Javac {
    private Javac() {}

    public static void main(String[] args) throws IOException {
        try (InputStream requests = new FileInputStream(".sharkfuzz-requests");
                OutputStream replies = new FileOutputStream(".sharkfuzz-replies")) {
            replies.write("0\n".getBytes("UTF-8"));
            while (requests.read() >= 0) {
                replies.write((compile(new Scanner(System.in, "UTF-8")) + "\n").getBytes("UTF-8"));
            }
        }
    }

    /** A JVM cannot go to another folder, so its name is put before each path, and taken out of the complaints. */
    private static int compile(Scanner request) throws IOException {
        String folder = request.nextLine() + File.separator;
        List<String> words = new ArrayList<>();
        while (request.hasNextLine()) {
            String word = request.nextLine();
            if (!word.startsWith("-J")) words.add(word.equals(".") || word.endsWith(".java") ? folder + word : word);
        }
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, said, said, words.toArray(new String[0]));
        System.err.write(said.toString("UTF-8").replace(folder, "").getBytes("UTF-8"));
        System.err.flush();
        return status;
    }
}
