package dev.porthole.shared;

import java.util.Optional;
import java.util.function.Function;

/** Finds the web server that a Spring Boot test has started. It uses reflection, so that Porthole needs no Spring. */
public final class SpringServer {
    private final Class<?> type;
    private final Object environment;

    private SpringServer(Class<?> type, Object environment) {
        this.type = type;
        this.environment = environment;
    }

    /**
     * The application's URL, with its context path. It is empty if the test has started no server.
     *
     * @param beans gives the test's bean of a type
     */
    public static Optional<String> url(Function<Class<?>, Object> beans) {
        try {
            Class<?> type = Class.forName(
                    "org.springframework.core.env.Environment",
                    false,
                    Thread.currentThread().getContextClassLoader());
            return new SpringServer(type, beans.apply(type)).url();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot read Spring's environment", e);
        }
    }

    private Optional<String> url() throws ReflectiveOperationException {
        String port = property("local.server.port");
        if (port.isEmpty()) {
            return Optional.empty();
        }
        String path = property("server.servlet.context-path") + "/" + property("spring.webflux.base-path");
        return Optional.of(
                (isSecure() ? "https" : "http") + "://localhost:" + port + ("/" + path).replaceAll("/+", "/"));
    }

    private boolean isSecure() throws ReflectiveOperationException {
        String key =
                property("server.ssl.bundle") + property("server.ssl.key-store") + property("server.ssl.certificate");
        return !key.isEmpty() && !property("server.ssl.enabled").equalsIgnoreCase("false");
    }

    private String property(String name) throws ReflectiveOperationException {
        return (String)
                type.getMethod("getProperty", String.class, String.class).invoke(environment, name, "");
    }
}
