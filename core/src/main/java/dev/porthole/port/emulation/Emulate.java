package dev.porthole.port.emulation;

import dev.porthole.port.Ok;
import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;
import dev.porthole.port.Size;

/**
 * Changes what the options name and keeps the rest, for the session's open tabs and all later ones, frames included.
 * Every document loaded afterwards sees it from its first script. Fails with {@code INVALID_ARGUMENT}, having changed
 * nothing, for an unknown locale or time zone.
 */
public record Emulate(SessionId session, Options<Emulate> options) implements SessionCommand<Ok> {
    /** The page's size. */
    public static final Option<Emulate, Size> VIEWPORT = Option.of(Emulate.class, "viewport");

    /** Device pixels for each CSS pixel. */
    public static final Option<Emulate, Double> SCALE = Option.of(Emulate.class, "scale");

    /** Lays pages out as a phone does, by their viewport tag. */
    public static final Option<Emulate, Boolean> MOBILE = Option.of(Emulate.class, "mobile");

    /** Says that there is a touch screen, and makes each plain click a tap. */
    public static final Option<Emulate, Boolean> TOUCH = Option.of(Emulate.class, "touch");

    /** The user agent, in scripts and in requests. */
    public static final Option<Emulate, String> USER_AGENT = Option.of(Emulate.class, "userAgent");

    /** A tag such as {@code de-DE}, for {@code navigator.language}, {@code Intl} and {@code Accept-Language}. */
    public static final Option<Emulate, String> LOCALE = Option.of(Emulate.class, "locale");

    /** A zone such as {@code Asia/Tokyo}. */
    public static final Option<Emulate, String> TIME_ZONE = Option.of(Emulate.class, "timeZone");

    /** What {@code prefers-color-scheme} says. */
    public static final Option<Emulate, ColorScheme> COLOR_SCHEME = Option.of(Emulate.class, "colorScheme");

    /** Where the device is. A page also needs the permission. */
    public static final Option<Emulate, Geolocation> GEOLOCATION = Option.of(Emulate.class, "geolocation");

    public Emulate(SessionId session) {
        this(session, Options.none());
    }
}
