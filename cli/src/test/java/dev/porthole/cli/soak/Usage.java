package dev.porthole.cli.soak;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * What another JVM holds at one moment. Beside each figure is what it consists of, to explain a leak.
 *
 * @param heap the bytes that a full collection left
 */
record Usage(long heap, List<String> largestClasses, List<String> threads, List<String> descriptors) {
    private interface Describer {
        String describe(Path entry) throws IOException;
    }

    static Usage of(long pid) throws IOException, InterruptedException {
        // Before the collection, which would close the descriptors of whatever was dropped unclosed.
        List<String> descriptors =
                list(pid, "fd", link -> Files.readSymbolicLink(link).toString());
        List<String> threads =
                list(pid, "task", task -> Files.readString(task.resolve("comm")).strip());
        List<String> histogram = histogram(pid);
        String[] total = histogram.get(histogram.size() - 1).split(" +");
        assertThat(total[0]).as("%s", histogram).isEqualTo("Total");
        return new Usage(Long.parseLong(total[2]), List.copyOf(histogram.subList(1, 28)), threads, descriptors);
    }

    void assertThreadsAndDescriptorsWithin(int slack, Usage earlier) {
        assertThat(threads.size())
                .as("threads: %s, and earlier %s", kinds(threads), kinds(earlier.threads))
                .isLessThanOrEqualTo(earlier.threads.size() + slack);
        assertThat(descriptors.size())
                .as("descriptors: %s, and earlier %s", kinds(descriptors), kinds(earlier.descriptors))
                .isLessThanOrEqualTo(earlier.descriptors.size() + slack);
    }

    void assertHeapWithin(long slack, Usage earlier) {
        assertThat(heap)
                .as(
                        "heap:%n%s%nand earlier:%n%s%n",
                        String.join("\n", largestClasses), String.join("\n", earlier.largestClasses))
                .isLessThanOrEqualTo(earlier.heap + slack);
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "heap %.1f MB, %d threads, %d descriptors",
                heap / 1e6,
                threads.size(),
                descriptors.size());
    }

    private static Map<String, Long> kinds(List<String> names) {
        return names.stream()
                .map(name -> name.endsWith(".jar") ? "a jar" : name.replaceAll("\\d+", ""))
                .collect(groupingBy(kind -> kind, TreeMap::new, counting()));
    }

    /** It collects first. */
    private static List<String> histogram(long pid) throws IOException, InterruptedException {
        Process jcmd = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                        Long.toString(pid),
                        "GC.class_histogram")
                .redirectErrorStream(true)
                .start();
        String output = new String(jcmd.getInputStream().readAllBytes(), UTF_8);
        assertThat(jcmd.waitFor()).as(output).isZero();
        return output.lines().toList();
    }

    private static List<String> list(long pid, String directory, Describer describer) {
        List<String> found = new ArrayList<>();
        for (File entry : new File("/proc/" + pid, directory).listFiles()) {
            try {
                found.add(describer.describe(entry.toPath()));
            } catch (IOException gone) {
                // It ended after it was listed.
            }
        }
        return found;
    }
}
