package dev.porthole.conformance.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.port.Bytes;
import dev.porthole.port.network.Reply;
import dev.porthole.shared.BrokerPageDirectory;
import dev.porthole.shared.Markup;
import java.util.function.BiFunction;

/** Makes each document of a site include the broker's script, as the pages of that backend's users do. */
final class ScriptTag implements BiFunction<Site.Hit, Reply, Reply> {
    private static final String DOCTYPE = "<!doctype html>";

    private final String start;

    ScriptTag(Settings settings) {
        start = DOCTYPE + "<script src=\""
                + Markup.escape(BrokerPageDirectory.find().scriptAddress(settings)) + "\"></script>";
    }

    static boolean isNeededBy(Porthole porthole) {
        return porthole.settings().get(Settings.BACKEND).equalsIgnoreCase("broker");
    }

    @Override
    public Reply apply(Site.Hit hit, Reply reply) {
        boolean shown = hit.header("accept").startsWith("text/html")
                && reply.status() != 204
                && reply.status() / 100 != 3
                && !reply.headers().containsKey("content-disposition");
        if (!shown) {
            return reply;
        }
        String body = new String(reply.body().toArray(), UTF_8);
        String html;
        if (!reply.headers().getOrDefault("content-type", "").startsWith("text/html")) {
            html = start + "<pre>" + Markup.escape(body) + "</pre>";
        } else {
            html = start + (body.startsWith(DOCTYPE) ? body.substring(DOCTYPE.length()) : body);
        }
        return new Reply(reply.status(), reply.headers(), Bytes.utf8(html))
                .withHeader("content-type", "text/html; charset=utf-8");
    }
}
