package dev.porthole.bdd.internal.cucumber;

import io.cucumber.core.backend.Status;
import io.cucumber.core.backend.TestCaseState;
import java.net.URI;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one of {@link OwnHooks} sees of its scenario. There is no report, so attachments are dropped. */
public final class HookScenario implements TestCaseState {
    private final NormalizedPickle pickle;
    private final Consumer<String> printer;
    private boolean failed;

    public HookScenario(NormalizedPickle pickle, Consumer<String> printer) {
        this.pickle = pickle;
        this.printer = printer;
    }

    public void fail() {
        failed = true;
    }

    @Override
    public List<String> getSourceTagNames() {
        return pickle.getTags();
    }

    @Override
    public Status getStatus() {
        return failed ? Status.FAILED : Status.PASSED;
    }

    @Override
    public boolean isFailed() {
        return failed;
    }

    @Override
    public void attach(byte[] data, String mediaType, @Nullable String name) {}

    @Override
    public void attach(String data, String mediaType, @Nullable String name) {}

    @Override
    public void log(String text) {
        printer.accept(text);
    }

    @Override
    public String getName() {
        return pickle.getName();
    }

    @Override
    public String getId() {
        return pickle.getId();
    }

    @Override
    public URI getUri() {
        return pickle.getUri();
    }

    @Override
    public String getLanguage() {
        return pickle.getLanguage();
    }

    @Override
    public Integer getLine() {
        return pickle.getLocation().getLine();
    }
}
