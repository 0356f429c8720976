package dev.porthole.mcp.internal.agent;

import dev.porthole.Page;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.port.Bytes;
import dev.porthole.port.capture.Screenshot;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** An animated GIF with a frame for each action. */
public final class GifRecorder {
    private static final int MOST_FRAMES = 100;
    private static final int WIDTH = 800;
    private static final String HUNDREDTHS_A_FRAME = "90";
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final List<Bytes> frames = new ArrayList<>();
    private boolean taking;

    public void start(Page page) {
        Bytes first = picture(page);
        frames.clear();
        frames.add(first);
        taking = true;
    }

    /** Takes no more frames, and gives the number that it keeps. */
    public int stop() {
        requireFrames();
        taking = false;
        return frames.size();
    }

    public void clear() {
        taking = false;
        frames.clear();
    }

    /** Past the limit, the last frame is replaced, so that the GIF still ends on the final state. */
    void takeIfStarted(Page page) {
        if (taking) {
            Bytes picture = picture(page);
            frames.subList(Math.min(frames.size(), MOST_FRAMES - 1), frames.size())
                    .clear();
            frames.add(picture);
        }
    }

    private static Bytes picture(Page page) {
        return page.screenshot(Screenshot.JPEG_QUALITY.is(85));
    }

    private void requireFrames() {
        if (frames.isEmpty()) {
            throw Arguments.refusal("No GIF was started. Start one, act, then stop it.");
        }
    }

    /** The frames so far, which it keeps. */
    public Bytes gif() {
        requireFrames();
        var gif = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (var out = new MemoryCacheImageOutputStream(gif)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            int height = 0;
            for (Bytes frame : frames) {
                BufferedImage source = ImageIO.read(new ByteArrayInputStream(frame.toArray()));
                height = height > 0 ? height : Math.max(1, source.getHeight() * WIDTH / source.getWidth());
                BufferedImage image = scaled(source, height);
                writer.writeToSequence(new IIOImage(image, null, timing(writer, image)), null);
            }
            writer.endWriteSequence();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return Bytes.of(gif.toByteArray());
    }

    private static BufferedImage scaled(BufferedImage source, int height) {
        var image = new BufferedImage(WIDTH, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.drawImage(source, 0, 0, WIDTH, source.getHeight() * WIDTH / source.getWidth(), null);
        pen.dispose();
        return image;
    }

    private static IIOMetadata timing(ImageWriter writer, BufferedImage image) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
        var root = new IIOMetadataNode(FORMAT);
        child(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "none",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "FALSE",
                        "transparentColorIndex",
                        "0",
                        "delayTime",
                        HUNDREDTHS_A_FRAME));
        // This extension with a count of zero is how a GIF says that it loops for ever.
        child(
                        child(root, "ApplicationExtensions", Map.of()),
                        "ApplicationExtension",
                        Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                .setUserObject(new byte[] {1, 0, 0});
        metadata.mergeTree(FORMAT, root);
        return metadata;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, Map<String, String> attributes) {
        var node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        parent.appendChild(node);
        return node;
    }
}
