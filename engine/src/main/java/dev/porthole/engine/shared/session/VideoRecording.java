package dev.porthole.engine.shared.session;

import static java.util.Objects.requireNonNull;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Attempt;
import dev.porthole.port.Bytes;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.TabId;
import dev.porthole.port.extraction.ScriptResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A video in the making: it collects a tab's pictures, and at the end has the browser encode them, so that no ffmpeg is
 * needed. A long recording keeps fewer pictures a second, and so stays within bounds. Any thread may use it.
 */
public final class VideoRecording {
    private static final int MOST_PICTURES = 600;
    private static final long MOST_BYTES = 32L * 1024 * 1024;
    private static final int BATCH = 30;
    private static final long SHORTEST_MILLIS = 100;

    private record Picture(long millis, Bytes jpeg) {}

    private final long start = System.nanoTime();
    private List<Picture> pictures = new ArrayList<>();
    private long intervalMillis = 80;

    /** Adds what the tab shows from now on. */
    public synchronized void add(byte[] content) {
        Bytes jpeg = Bytes.of(content);
        long now = pictures.isEmpty() ? 0 : elapsedMillis();
        int last = pictures.size() - 1;
        // The newest picture always stays, since the page may now rest.
        if (last > 0 && now - pictures.get(last).millis() < intervalMillis) {
            pictures.set(last, new Picture(pictures.get(last).millis(), jpeg));
        } else {
            pictures.add(new Picture(
                    last < 0 ? 0 : Math.max(now, pictures.get(last).millis() + 1), jpeg));
        }
        if (pictures.size() > MOST_PICTURES
                || pictures.stream().mapToLong(picture -> picture.jpeg().size()).sum() > MOST_BYTES) {
            thin();
        }
    }

    /** Returns the WebM file, encoded in the tab through the {@code Evaluate} handler among {@code elements}. */
    public Bytes finish(Handlers elements, TabId tab, Deadline deadline) {
        List<Picture> all = snapshot();
        long duration = Math.max(elapsedMillis(), all.get(all.size() - 1).millis() + SHORTEST_MILLIS);
        List<WebmFile.Frame> frames = new ArrayList<>();
        int width = 0;
        int height = 0;
        for (int from = 0; from < all.size(); from += BATCH) {
            List<Picture> batch = all.subList(from, Math.min(all.size(), from + BATCH));
            List<String> jpegs =
                    batch.stream().map(picture -> picture.jpeg().toBase64()).toList();
            Map<?, ?> encoded = encode(elements, tab, List.of(jpegs, width, height), deadline);
            width = ((Number) requireNonNull(encoded.get("width"))).intValue();
            height = ((Number) requireNonNull(encoded.get("height"))).intValue();
            List<?> data = (List<?>) requireNonNull(encoded.get("frames"));
            if (data.size() != batch.size()) {
                throw new PortholeException(
                        ErrorCode.UNSUPPORTED, "This browser cannot encode video. Record in Chromium or Firefox.");
            }
            for (int i = 0; i < data.size(); i++) {
                frames.add(new WebmFile.Frame(batch.get(i).millis(), Bytes.fromBase64((String) data.get(i))));
            }
        }
        return Bytes.of(WebmFile.write(width, height, duration, frames));
    }

    /** The pictures, and the last once more: a player ends at the last frame, however long the page then rested. */
    private synchronized List<Picture> snapshot() {
        if (pictures.isEmpty()) {
            throw new PortholeException(ErrorCode.BROWSER_ERROR, "The tab drew nothing while it was recorded.");
        }
        List<Picture> all = new ArrayList<>(pictures);
        Picture last = all.get(all.size() - 1);
        all.add(new Picture(Math.max(elapsedMillis(), last.millis() + SHORTEST_MILLIS), last.jpeg()));
        return all;
    }

    private static Map<?, ?> encode(Handlers elements, TabId tab, List<?> arguments, Deadline deadline) {
        while (true) {
            boolean last = deadline.expired();
            var attempt = PageFunction.ENCODE.run(elements, tab, arguments, deadline);
            if (attempt instanceof Attempt.Done<ScriptResult> done) {
                return (Map<?, ?>) requireNonNull(done.value().value());
            }
            if (last) {
                throw new PortholeException(((Attempt.NotReady<ScriptResult>) attempt).problem());
            }
        }
    }

    private void thin() {
        List<Picture> all = pictures;
        pictures = new ArrayList<>(IntStream.range(0, all.size())
                .filter(index -> index % 2 == 0 || index == all.size() - 1)
                .mapToObj(all::get)
                .toList());
        intervalMillis = Math.max(intervalMillis, elapsedMillis() / MOST_PICTURES * 2);
    }

    private long elapsedMillis() {
        return (System.nanoTime() - start) / 1_000_000;
    }
}
