package dev.porthole.engine.shared.session;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.porthole.port.Bytes;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;

/** Wraps VP8 frames in a WebM container, with a duration and an index, so that a player can seek in it. */
final class WebmFile {
    private static final int EBML = 0x1A45DFA3;
    private static final int DOC_TYPE = 0x4282;
    private static final int DOC_TYPE_VERSION = 0x4287;
    private static final int DOC_TYPE_READ_VERSION = 0x4285;
    private static final int SEGMENT = 0x18538067;
    private static final int INFO = 0x1549A966;
    private static final int TIMESTAMP_SCALE = 0x2AD7B1;
    private static final int DURATION = 0x4489;
    private static final int MUXING_APP = 0x4D80;
    private static final int WRITING_APP = 0x5741;
    private static final int TRACKS = 0x1654AE6B;
    private static final int TRACK_ENTRY = 0xAE;
    private static final int TRACK_NUMBER = 0xD7;
    private static final int TRACK_UID = 0x73C5;
    private static final int TRACK_TYPE = 0x83;
    private static final int CODEC_ID = 0x86;
    private static final int VIDEO = 0xE0;
    private static final int PIXEL_WIDTH = 0xB0;
    private static final int PIXEL_HEIGHT = 0xBA;
    private static final int CUES = 0x1C53BB6B;
    private static final int CUE_POINT = 0xBB;
    private static final int CUE_TIME = 0xB3;
    private static final int CUE_TRACK_POSITIONS = 0xB7;
    private static final int CUE_TRACK = 0xF7;
    private static final int CUE_CLUSTER_POSITION = 0xF1;
    private static final int CLUSTER = 0x1F43B675;
    private static final int TIMESTAMP = 0xE7;
    private static final int SIMPLE_BLOCK = 0xA3;

    record Frame(long millis, Bytes data) {
        boolean isKey() {
            return (data.toArray()[0] & 1) == 0;
        }
    }

    private WebmFile() {}

    static byte[] write(int width, int height, long durationMillis, List<Frame> frames) {
        byte[] head = join(info(durationMillis), tracks(width, height));
        // A cluster for each frame, since a block can be no more than 32 s from its cluster's time.
        byte[][] clusters = frames.stream().map(WebmFile::cluster).toArray(byte[][]::new);
        // Numbers have a fixed width, so the index is as long with the true positions as with any others.
        int firstCluster = head.length + cues(frames, clusters, 0).length;
        return join(
                element(EBML, text(DOC_TYPE, "webm"), number(DOC_TYPE_VERSION, 2), number(DOC_TYPE_READ_VERSION, 2)),
                element(SEGMENT, head, cues(frames, clusters, firstCluster), join(clusters)));
    }

    private static byte[] info(long durationMillis) {
        return element(
                INFO,
                number(TIMESTAMP_SCALE, 1_000_000),
                element(
                        DURATION,
                        ByteBuffer.allocate(8)
                                .putDouble((double) durationMillis)
                                .array()),
                text(MUXING_APP, "Porthole"),
                text(WRITING_APP, "Porthole"));
    }

    private static byte[] tracks(int width, int height) {
        return element(
                TRACKS,
                element(
                        TRACK_ENTRY,
                        number(TRACK_NUMBER, 1),
                        number(TRACK_UID, 1),
                        number(TRACK_TYPE, 1),
                        text(CODEC_ID, "V_VP8"),
                        element(VIDEO, number(PIXEL_WIDTH, width), number(PIXEL_HEIGHT, height))));
    }

    private static byte[] cues(List<Frame> frames, byte[][] clusters, int firstCluster) {
        var points = new ByteArrayOutputStream();
        long position = firstCluster;
        for (int i = 0; i < clusters.length; i++) {
            if (frames.get(i).isKey()) {
                points.writeBytes(element(
                        CUE_POINT,
                        number(CUE_TIME, frames.get(i).millis()),
                        element(CUE_TRACK_POSITIONS, number(CUE_TRACK, 1), number(CUE_CLUSTER_POSITION, position))));
            }
            position += clusters[i].length;
        }
        return element(CUES, points.toByteArray());
    }

    private static byte[] cluster(Frame frame) {
        byte[] trackTimeAndFlags = {(byte) 0x81, 0, 0, frame.isKey() ? (byte) 0x80 : 0};
        return element(
                CLUSTER,
                number(TIMESTAMP, frame.millis()),
                element(SIMPLE_BLOCK, trackTimeAndFlags, frame.data().toArray()));
    }

    private static byte[] number(int id, long value) {
        return element(id, ByteBuffer.allocate(4).putInt((int) value).array());
    }

    private static byte[] text(int id, String value) {
        return element(id, value.getBytes(US_ASCII));
    }

    private static byte[] element(int id, byte[]... children) {
        byte[] content = join(children);
        byte[] name =
                id <= 0xFF ? new byte[] {(byte) id} : BigInteger.valueOf(id).toByteArray();
        byte[] size = ByteBuffer.allocate(4).putInt(0x10000000 | content.length).array();
        return join(name, size, content);
    }

    private static byte[] join(byte[]... parts) {
        var joined = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            joined.writeBytes(part);
        }
        return joined.toByteArray();
    }
}
