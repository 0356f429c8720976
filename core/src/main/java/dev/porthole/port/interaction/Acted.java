package dev.porthole.port.interaction;

import dev.porthole.Text;
import dev.porthole.port.Element;
import java.util.List;

/**
 * What an action was done to.
 *
 * @param secret whether that is a password field, so that what was typed must be masked
 * @param keyByKey whether a fill sent each character as a key, so that the field held every prefix of the text
 * @param kept what the field held in place of a secret, because it cut or reformatted it
 */
public record Acted(Element element, boolean secret, boolean keyByKey, List<Text> kept) {
    public Acted(Element element, boolean secret) {
        this(element, secret, false, List.of());
    }
}
