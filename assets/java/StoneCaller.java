import java.io.ByteArrayInputStream;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.NoSuchElementException;

/** Stands in for a main that only shows an example: it gives standard input to the method that takes it. */
public class StoneCaller {
    public static void main(String[] names) throws Throwable {
        byte[] input = System.in.readAllBytes();
        System.setIn(new ByteArrayInputStream(input));
        List<String> words = Arrays.asList(new String(input).trim().split("\\s+"));
        Class<?> program = Class.forName(names[0]);
        Method[] methods = program.getDeclaredMethods();
        Arrays.sort(methods, Comparator.comparing((Method method) -> Modifier.isPrivate(method.getModifiers()))
                .thenComparing(Method::getParameterCount).thenComparing(Method::getName));
        // After the class come the names that main uses, which tell the method from its helpers.
        for (Method method : methods) {
            Object[] arguments = argumentsFor(method, new ArrayDeque<>(words));
            if (arguments != null && Arrays.asList(names).contains(method.getName())) {
                System.out.println(call(program, method, arguments));
                return;
            }
        }
        call(program, program.getMethod("main", String[].class), new Object[] {new String[0]});
    }

    static String call(Class<?> program, Method method, Object[] arguments) throws Throwable {
        Object owner = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            var constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            owner = constructor.newInstance();
        }
        method.setAccessible(true);
        try {
            return Arrays.deepToString(new Object[] {method.invoke(owner, arguments)});
        } catch (InvocationTargetException failure) {
            throw failure.getCause();
        }
    }

    /** Null unless it gives an answer and takes all the words. A number that is left over is the list's length. */
    static Object[] argumentsFor(Method method, Deque<String> words) {
        List<Object> arguments = new ArrayList<>();
        String length = words.peek();
        try {
            for (Class<?> type : method.getParameterTypes()) {
                if (words.isEmpty() && arguments.size() == 1) words.add(length);
                arguments.add(read(type, words));
            }
        } catch (NoSuchElementException | IllegalArgumentException misfit) {
            return null;
        }
        return words.isEmpty() && method.getReturnType() != void.class ? arguments.toArray() : null;
    }

    static Object read(Class<?> type, Deque<String> words) {
        if (type == String.class) return words.remove();
        if (type == long.class) return Long.valueOf(words.remove());
        if (type == int.class || type == Integer.class) return Integer.valueOf(words.remove());
        if (type.isAssignableFrom(ArrayList.class)) {
            return new ArrayList<>(Arrays.asList((Object[]) read(Integer[].class, words)));
        }
        if (!type.isArray()) throw new IllegalArgumentException();
        Object items = Array.newInstance(type.getComponentType(), Integer.parseInt(words.remove()));
        for (int place = 0; place < Array.getLength(items); place++) {
            Array.set(items, place, read(type.getComponentType(), words));
        }
        return items;
    }
}
