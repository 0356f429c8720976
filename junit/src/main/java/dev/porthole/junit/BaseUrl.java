package dev.porthole.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the field, or the method without parameters, that gives a test's base URL as a {@code String}, {@code URI} or
 * {@code URL}. It is read when the test first takes a page or a browser, so it must be static if a constructor takes
 * one. Only {@link PortholeTest#settings()} overrides it.
 *
 * <pre>{@code
 * @BaseUrl
 * String shop() {
 *     return "http://" + container.getHost() + ":" + container.getMappedPort(8080);
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface BaseUrl {}
