package dev.porthole.mcp.internal.bridges.computer;

import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.port.Bytes;
import dev.porthole.port.Size;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A session's latest screenshots, by the ids that its client was given. */
final class ScreenshotStore {
    private static final int KEPT = 20;

    private final Map<String, Bytes> pictures = new HashMap<>();
    private int taken;

    String add(Bytes png) {
        pictures.put(idOf(++taken), png);
        pictures.remove(idOf(taken - KEPT));
        return idOf(taken);
    }

    Bytes get(String id) {
        return Optional.ofNullable(pictures.get(id))
                .orElseThrow(() -> Arguments.refusal("That \"imageId\" is of none of the last " + KEPT
                        + " screenshots. Take one with computer, and send its ID."));
    }

    private static String idOf(int number) {
        return "ss_" + number;
    }

    /** Of a PNG, from its header. */
    static Size sizeOf(Bytes png) {
        ByteBuffer header = ByteBuffer.wrap(png.toArray());
        return new Size(header.getInt(16), header.getInt(20));
    }

    static Bytes scaled(Bytes png, double factor) {
        if (Math.abs(factor - 1) < 0.01) {
            return png;
        }
        try {
            BufferedImage source =
                    ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(png.toArray())));
            var image = new BufferedImage(
                    (int) Math.max(1, Math.round(source.getWidth() * factor)),
                    (int) Math.max(1, Math.round(source.getHeight() * factor)),
                    BufferedImage.TYPE_INT_RGB);
            Graphics2D pen = image.createGraphics();
            pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            pen.drawImage(source, 0, 0, image.getWidth(), image.getHeight(), null);
            pen.dispose();
            var bytes = new ByteArrayOutputStream();
            try (var out = new MemoryCacheImageOutputStream(bytes)) {
                ImageIO.write(image, "png", out);
            }
            return Bytes.of(bytes.toByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
