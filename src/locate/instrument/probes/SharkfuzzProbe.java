// Each class is named, or a solution's own `Map` or `Field` would take its place.
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;

/** Java's probes. docs/watching.md gives the formats of the plan and of the log. */
final class SharkfuzzProbe {
    private static final Map<String, String> LAST = new HashMap<>();
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();
    private static OutputStream log;
    private static int limit, fuel, wide, narrow, fired;
    private static int window = Integer.MAX_VALUE;
    private static int[] sites, left;

    private SharkfuzzProbe() {}

    static void start(int count) {
        try {
            String path = System.getenv("SHARKFUZZ_PROBES");
            String[] words = new String(Files.readAllBytes(Paths.get(path)), StandardCharsets.UTF_8).trim().split(" ");
            int[] numbers = new int[words.length];
            for (int index = 0; index < words.length; index++) numbers[index] = Integer.parseInt(words[index]);
            log = new FileOutputStream(path, true);
            limit = numbers[0];
            window = numbers[1];
            fuel = numbers[2];
            wide = numbers[3];
            narrow = numbers[4];
            sites = Arrays.copyOfRange(numbers, 5, numbers.length);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        left = new int[count];
        for (int site : sites) left[site] = limit;
    }

    /** Whether the site is to show its variables now. */
    static boolean at(int site) {
        if (++fired >= window) nextWindow();
        if (left == null || left[site] == 0) return false;
        left[site]--;
        if (wide == 0) write(String.valueOf(site));
        return wide > 0;
    }

    private static void nextWindow() {
        write(fired >= fuel ? "!" : "~");
        if (fired >= fuel) Sharkfuzz.exit(0);
        window = Math.min(2 * window, fuel);
        for (int site : sites) left[site] = limit;
    }

    private static void write(String line) {
        try {
            log.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** A class stands for its static fields. Each other value takes the next of the names. */
    static void show(int site, String names, Object... values) {
        StringBuilder line = new StringBuilder().append(site);
        StringTokenizer name = new StringTokenizer(names);
        for (Object value : values) {
            if (!(value instanceof Class)) {
                variable(line, name.nextToken(), value);
                continue;
            }
            for (Field field : fields((Class<?>) value)) {
                if (Modifier.isStatic(field.getModifiers())) variable(line, field.getName(), get(field, null));
            }
        }
        write(line.toString());
    }

    private static void variable(StringBuilder line, String name, Object value) {
        StringBuilder words = new StringBuilder();
        words(words, value, 0, 0);
        String shown = words.toString();
        line.append('\t').append(name);
        if (!shown.equals(LAST.put(name, shown))) line.append(shown);
    }

    /** All the fields of a solution's class, and the public ones of a library's. */
    private static List<Field> fields(Class<?> type) {
        List<Field> fields = FIELDS.get(type);
        if (fields != null) return fields;
        fields = new ArrayList<>();
        boolean isOurs = type.getClassLoader() == SharkfuzzProbe.class.getClassLoader();
        for (Field field : isOurs ? type.getDeclaredFields() : type.getFields()) {
            if (isOurs) field.setAccessible(true);
            if (!field.isSynthetic()) fields.add(field);
        }
        FIELDS.put(type, fields);
        return fields;
    }

    private static Object get(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException error) {
            return null;
        }
    }

    /** {@code crowds} counts the long lists around the value. */
    private static void words(StringBuilder out, Object value, int depth, int crowds) {
        int most = crowds == 0 ? wide : crowds == 1 ? narrow : 5;
        if (value instanceof Number) {
            out.append(' ').append(((Number) value).longValue());
        } else if (value instanceof Character) {
            char letter = (Character) value;
            out.append(' ').append(letter >= '0' && letter <= '9' ? letter - '0' : letter);
        } else if (value == null || depth > 4 || value instanceof Boolean || value instanceof boolean[]) {
            out.append(" _");
        } else if (value instanceof CharSequence) {
            words(out, value.toString().toCharArray(), depth, crowds);
        } else if (value instanceof int[]) {
            int[] row = (int[]) value;
            out.append(" [");
            for (int index = 0; index < Math.min(row.length, most); index++) out.append(' ').append(row[index]);
            out.append(" ]");
        } else if (value.getClass().isArray()) {
            List<Object> items = new ArrayList<>();
            while (items.size() < Math.min(Array.getLength(value), most)) items.add(Array.get(value, items.size()));
            words(out, items, depth, crowds);
        } else if (value instanceof Collection) {
            int inner = crowds + (((Collection<?>) value).size() > 3 ? 1 : 0);
            out.append(" [");
            for (Object item : (Collection<?>) value) {
                if (most-- == 0) break;
                words(out, item, depth + 1, inner);
            }
            out.append(" ]");
        } else if (value instanceof Map) {
            out.append(" <");
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                if (most-- == 0) break;
                words(out, entry.getKey(), depth + 1, crowds + 1);
                words(out, entry.getValue(), depth + 1, crowds + 1);
            }
            out.append(" >");
        } else {
            out.append(" {");
            for (Field field : fields(value.getClass())) {
                if (Modifier.isStatic(field.getModifiers())) continue;
                words(out.append(' ').append(field.getName()), get(field, value), depth + 1, crowds);
            }
            out.append(" }");
        }
    }
}
