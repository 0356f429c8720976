package dev.porthole.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Gives each test a browser session of its own, with no cookies, storage or tabs of another.
 *
 * <p>A test, its constructor and its {@code @BeforeEach} and {@code @AfterEach} methods may take a {@link
 * dev.porthole.Page}, a {@link dev.porthole.Browser}, {@link dev.porthole.SoftExpectations}, an {@link dev.porthole.app.Api}
 * and a {@link dev.porthole.app.Mailbox}. A failed test publishes
 * a screenshot and a trace as attachments.
 *
 * <pre>{@code
 * @PortholeTest
 * class CheckoutTest {
 *     @Test
 *     void placesAnOrder(Page page) {
 *         page.open("/cart");
 *         page.button("Place order").click();
 *         expect(page.heading("Thank you")).toBeVisible();
 *     }
 * }
 * }</pre>
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith(PortholeExtension.class)
public @interface PortholeTest {
    /**
     * Settings that override all other sources, each as {@code "key=value"}. A method's override its class's, and a
     * nested class's override its enclosing class's.
     */
    String[] settings() default {};
}
