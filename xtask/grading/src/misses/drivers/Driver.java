import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;

/** Plays each case of the file `cases` in a new class loader, and ends its output with a zero byte. */
public final class Driver extends ClassLoader {
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final Error EXITED = new Error("exit");

    /** Stands in for {@code System.exit}. */
    public static void exit(int status) {
        throw status == 0 ? EXITED : new Error("exit status " + status);
    }

    /** Takes the folder of the solution's classes. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        String mainClass = null;
        for (File file : new File(args[0]).listFiles()) {
            String name = file.getName().replace(".class", "");
            CLASSES.put(name, Files.readAllBytes(file.toPath()));
            if (new String(CLASSES.get(name), "ISO-8859-1").contains("([Ljava/lang/String;)V")) mainClass = name;
        }
        System.setOut(new PrintStream(System.out) {
            @Override
            public void close() {}
        });
        for (String input : new String(Files.readAllBytes(Paths.get("cases")), "UTF-8").split("\0")) {
            System.setIn(new ByteArrayInputStream(input.getBytes("UTF-8")));
            Method main = new Driver().loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            try {
                main.invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException error) {
                if (error.getCause() != EXITED) throw error;
            }
            System.out.print('\0');
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = CLASSES.get(name);
        if (bytes == null) return super.loadClass(name, resolve);
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
}
