package dev.porthole.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Command;
import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what a command holds by reflection, so that no new command can be overlooked when secrets and files are checked. */
public final class CommandParts {
    /** Looking these up takes far longer than calling them, and several interceptors walk each command. */
    private static final ClassValue<List<Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            List<Method> accessors = Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toList();
            accessors.forEach(Method::trySetAccessible);
            return accessors;
        }
    };

    private CommandParts() {}

    /** The values of this type in the command's fields and options, and in the records and collections in those. */
    public static <T> List<T> of(Command<?> command, Class<T> type) {
        List<T> found = new ArrayList<>();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> pending = new ArrayDeque<>(List.of(command, command.options()));
        while (!pending.isEmpty()) {
            Object value = pending.remove();
            if (type.isInstance(value)) {
                found.add(type.cast(value));
            } else if (seen.add(value)) {
                inside(value).stream().filter(Objects::nonNull).forEach(pending::add);
            }
        }
        return found;
    }

    /** What a record, command or container holds directly, in order. Any other value holds nothing. */
    public static Collection<?> inside(Object value) {
        if (value instanceof Collection<?> items) {
            return items;
        } else if (value instanceof Object[] items) {
            return Arrays.asList(items);
        } else if (value instanceof Map<?, ?> map) {
            return List.of(map.keySet(), map.values());
        } else if (value instanceof Optional<?> optional) {
            return optional.stream().toList();
        } else if (value instanceof Options<?> options) {
            return valuesOf(options);
        }
        try {
            return value instanceof Record
                    ? componentsOf(value)
                    : value instanceof Command ? fieldsOf(value) : List.of();
        } catch (ReflectiveOperationException e) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    value.getClass().getName()
                            + " cannot be checked for secrets and files. Make it a public record, or open its package.",
                    e);
        }
    }

    /** The same command for another tab. It must be a record. */
    @SuppressWarnings("unchecked")
    public static <R> TabCommand<R> forTab(TabCommand<R> command, TabId tab) {
        Class<?>[] types = Arrays.stream(command.getClass().getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        try {
            List<@Nullable Object> values = componentsOf(command);
            values.replaceAll(value -> command.tab().equals(value) ? tab : value);
            return (TabCommand<R>) command.getClass().getConstructor(types).newInstance(values.toArray());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(command.getClass().getName() + " is no public record.", e);
        }
    }

    private static <C extends Command<?>> List<?> valuesOf(Options<C> options) {
        return options.keys().stream().map(options::get).toList();
    }

    private static List<@Nullable Object> componentsOf(Object record) throws ReflectiveOperationException {
        List<@Nullable Object> values = new ArrayList<>();
        for (Method accessor : ACCESSORS.get(record.getClass())) {
            values.add(accessor.invoke(record));
        }
        return values;
    }

    private static List<@Nullable Object> fieldsOf(Object command) throws IllegalAccessException {
        List<@Nullable Object> values = new ArrayList<>();
        for (Class<?> type = command.getClass(); type != null && type != Enum.class; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    field.trySetAccessible();
                    values.add(field.get(command));
                }
            }
        }
        return values;
    }
}
