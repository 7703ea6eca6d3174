// Each class is named, since a solution's own `Map` or `Path` would hide one that a star brings.
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Java's runtime. The copy of a solution calls it wherever it opens a file or exits. As the main
 * class, it runs the solution once for each case, in a new class loader.
 */
public final class Sharkfuzz extends ClassLoader {
    /** If a solution's threads go on for so many milliseconds after its exit, the JVM ends. */
    private static final int MOST_UNWINDING = 50;
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();
    /** What a class that outlasts the cases must do between them. */
    static volatile Runnable afterCase;
    private static boolean isServing;
    private static volatile boolean exited;
    private static volatile int status;

    private final String folder;

    private Sharkfuzz(String folder) {
        this.folder = folder;
    }

    public static void note(String kind, int line, String ours, String theirs) {
        try (OutputStream notes = new FileOutputStream(".sharkfuzz-notes", true)) {
            notes.write((kind + "\t" + line + "\t" + ours + "\t" + theirs + "\n").getBytes("UTF-8"));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** What to open in place of a name, a file or a path. A scanner's string is no name. */
    @SuppressWarnings("unchecked")
    public static <T> T open(T target, String kind, int line) {
        if (target instanceof File) return (T) new File(redirect(target.toString(), kind, line));
        if (target instanceof Path) return (T) Paths.get(redirect(target.toString(), kind, line));
        boolean isName = target instanceof String && !kind.equals("scan");
        return isName ? (T) redirect(target.toString(), kind, line) : target;
    }

    private static String redirect(String theirs, String kind, int line) {
        String path = theirs.replace('\\', '/');
        if (path.endsWith("dev/stdin")) return System.getenv("SHARKFUZZ_STDIN");
        if (path.startsWith("/dev/") || path.startsWith("/proc/")) return theirs;
        String place = path.substring(0, path.lastIndexOf('/') + 1);
        String here = System.getProperty("user.dir").replace('\\', '/') + "/";
        boolean isHere = Arrays.asList("", "./", "/tmp/", here).contains(place);
        // The locale may be unable to spell the name.
        String name = path.substring(place.length()).replaceAll("[^ -~]", "_");
        String ours = isHere ? name : "elsewhere/" + name;
        if (kind.equals("write")) {
            note("write", line, ours, theirs);
        } else if (!new File(ours).isFile()) {
            ours = "elsewhere/.input";
            note("read", line, ours, theirs);
        }
        return ours;
    }

    /** Stands in for {@code System.exit}. What the solution's handlers print after it is dropped. */
    public static void exit(int code) {
        if (!isServing) System.exit(code);
        if (!exited) status = code & 255;
        exited = true;
        throw new Error("exit");
    }

    /** Takes the folder of classes and the main one. Answers each request with an exit status. */
    public static void main(String[] args) throws IOException, InterruptedException {
        isServing = true;
        InputStream in = new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() {}
        };
        OutputStream out = keptOpen(FileDescriptor.out), err = keptOpen(FileDescriptor.err);
        try (InputStream requests = new FileInputStream(".sharkfuzz-requests");
                OutputStream replies = new FileOutputStream(".sharkfuzz-replies")) {
            replies.write("0\n".getBytes("UTF-8"));
            while (requests.read() >= 0) {
                System.setIn(new BufferedInputStream(in));
                System.setOut(new PrintStream(new BufferedOutputStream(out), true, "UTF-8"));
                System.setErr(new PrintStream(new BufferedOutputStream(err), true, "UTF-8"));
                status = 0;
                exited = false;
                ThreadGroup group = new ThreadGroup("case");
                new Thread(group, () -> new Sharkfuzz(args[0]).play(args[1]), "main").start();
                int unwinding = 0;
                for (Thread thread; (thread = working(group)) != null; ) {
                    thread.join(1);
                    if (exited && ++unwinding > MOST_UNWINDING) Runtime.getRuntime().halt(status);
                }
                if (afterCase != null) afterCase.run();
                replies.write((status + "\n").getBytes("UTF-8"));
            }
        }
        Runtime.getRuntime().halt(0);
    }

    private static OutputStream keptOpen(FileDescriptor descriptor) {
        return new FileOutputStream(descriptor) {
            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                if (!exited) super.write(bytes, start, length);
            }

            @Override
            public void close() {}
        };
    }

    private static Thread working(ThreadGroup group) {
        Thread[] threads = new Thread[64];
        for (int count = group.enumerate(threads); count > 0; count--) {
            if (!threads[count - 1].isDaemon()) return threads[count - 1];
        }
        return null;
    }

    private void play(String mainClass) {
        try {
            Method main = loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException | LinkageError error) {
            if (exited) return;
            status = 1;
            (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
        }
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        // A solution's copy has no package. Our own classes are loaded once, and so stay compiled.
        if (name.contains(".") || name.startsWith("Sharkfuzz")) return super.loadClass(name, resolve);
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) return loaded;
        try {
            if (!CLASS_FILES.containsKey(name)) {
                CLASS_FILES.put(name, Files.readAllBytes(Paths.get(folder, name + ".class")));
            }
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
        byte[] bytes = CLASS_FILES.get(name);
        return defineClass(name, bytes, 0, bytes.length);
    }
}
