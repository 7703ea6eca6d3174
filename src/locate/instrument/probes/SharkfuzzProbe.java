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
public final class SharkfuzzProbe {
    private static final Map<String, String> LAST = new HashMap<>();
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();
    /** The number of the switch that is on. */
    public static int on;
    private static OutputStream log;
    private static int fuel, alarm, wide, narrow, fired, calls;
    /** How many more times each site reports. */
    private static int[] left;
    /** Whether it has fired since the last report. */
    private static boolean[] ran;
    /** The latest site of each function that is running, from 1. */
    private static final int[] PATH = new int[9];
    /** The line that is being written. */
    private static final StringBuilder LINE = new StringBuilder();

    private SharkfuzzProbe() {}

    public static void start(int count) {
        try {
            String path = System.getenv("SHARKFUZZ_PROBES");
            String[] words = new String(Files.readAllBytes(Paths.get(path)), StandardCharsets.UTF_8).trim().split(" ");
            int[] numbers = new int[words.length];
            for (int index = 0; index < words.length; index++) numbers[index] = Integer.parseInt(words[index]);
            log = new FileOutputStream(path, true);
            on = numbers[0];
            fuel = numbers[2];
            wide = numbers[3];
            narrow = numbers[4];
            left = new int[count];
            for (int index = 5; index < numbers.length; index++) left[numbers[index]] = numbers[1];
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        ran = new boolean[count];
        alarm = fuel / 2;
        Sharkfuzz.afterCase = SharkfuzzProbe::stop;
    }

    /** The next case's static fields are set before its start, and must find the probes idle. */
    private static void stop() {
        ran = null;
        on = fired = calls = 0;
        Arrays.fill(PATH, 0);
        LINE.setLength(0);
        LAST.clear();
        FIELDS.clear();
        try {
            log.close();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static void enter() {
        calls++;
    }

    public static void leave() {
        calls--;
    }

    /** Whether the site is to show its variables now. */
    public static boolean at(int site) {
        if (ran == null) return false;
        if (calls < PATH.length) PATH[calls] = site;
        boolean shows = (++fired >= alarm || left[site] > 0) && report(site);
        ran[site] = true;
        return shows;
    }

    /** The same for a site that shows nothing. It is always true, so it can stand in a condition. */
    public static boolean pass(int site) {
        if (at(site)) write();
        return true;
    }

    private static boolean report(int site) {
        boolean isAlarm = fired >= alarm;
        LINE.append(!isAlarm ? "" : fired >= fuel ? "!" : "~");
        for (int call = 1; call < Math.min(calls, PATH.length); call++) LINE.append(PATH[call]).append(' ');
        LINE.append(site).append('\t');
        for (int other = 0; other < ran.length; other++) if (ran[other]) LINE.append(other).append(' ');
        Arrays.fill(ran, false);
        if (isAlarm) alarm = fuel;
        else left[site]--;
        if (isAlarm || wide == 0) write();
        if (fired >= fuel) Sharkfuzz.exit(0);
        return !isAlarm && wide > 0;
    }

    private static void write() {
        try {
            log.write(LINE.append('\n').toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        LINE.setLength(0);
    }

    /** A class stands for its static fields. Each other value takes the next of the names. */
    public static void show(String names, Object... values) {
        StringTokenizer name = new StringTokenizer(names);
        for (Object value : values) {
            if (!(value instanceof Class)) {
                variable(name.nextToken(), value);
                continue;
            }
            for (Field field : fields((Class<?>) value)) {
                if (Modifier.isStatic(field.getModifiers())) variable(field.getName(), get(field, null));
            }
        }
        write();
    }

    private static void variable(String name, Object value) {
        StringBuilder words = new StringBuilder();
        words(words, value, 0, 0);
        String shown = words.toString();
        LINE.append('\t').append(name);
        if (!shown.equals(LAST.put(name, shown))) LINE.append(shown);
    }

    /** All the fields of a solution's class, and the public ones of a library's. */
    private static List<Field> fields(Class<?> type) {
        List<Field> fields = FIELDS.get(type);
        if (fields != null) return fields;
        fields = new ArrayList<>();
        boolean isOurs = !type.getName().contains(".");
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
