package dev.porthole.bdd.internal.run;

import static java.util.Objects.requireNonNull;

import dev.porthole.bdd.steps.Hooks;
import dev.porthole.port.Bytes;
import io.cucumber.messages.types.Attachment;
import io.cucumber.messages.types.AttachmentContentEncoding;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Hook;
import io.cucumber.messages.types.HookType;
import io.cucumber.messages.types.TestCase;
import io.cucumber.messages.types.TestCaseFinished;
import io.cucumber.messages.types.TestCaseStarted;
import io.cucumber.messages.types.TestRunFinished;
import io.cucumber.messages.types.TestRunHookStarted;
import io.cucumber.messages.types.TestRunStarted;
import io.cucumber.messages.types.TestStep;
import io.cucumber.messages.types.TestStepFinished;
import io.cucumber.messages.types.TestStepStarted;
import io.cucumber.messages.types.Timestamp;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * Cucumber's messages from all passes, as those of one run with numbered attempts. Our two hooks around every step are
 * left out: they would triple the files, and tell nothing.
 */
final class CucumberMessages {
    private final List<Envelope> kept = new ArrayList<>();
    private final Set<Object> seenOnce = new HashSet<>();
    private final Set<String> hidden = new HashSet<>();
    private final Map<String, String> pickleOfCase = new HashMap<>();
    private final Map<String, TestCaseStarted> latestOfPickle = new HashMap<>();
    private RetryTestCaseIds ids = new RetryTestCaseIds();
    private final Set<String> retried = new HashSet<>();
    private final Map<Thread, Integer> lastStepEnd = new HashMap<>();
    private final Map<Integer, Envelope> pictures = new HashMap<>();

    /** That of the first pass, to which the later ones are joined. */
    private String runId = UUID.randomUUID().toString();

    synchronized void add(Envelope message) {
        message.getHook().filter(CucumberMessages::isOurStepHook).ifPresent(hook -> hidden.add(hook.getId()));
        boolean isHidden = message.getHook()
                .map(Hook::getId)
                .or(() -> message.getTestStepStarted().map(TestStepStarted::getTestStepId))
                .or(() -> message.getTestStepFinished().map(TestStepFinished::getTestStepId))
                .filter(hidden::contains)
                .isPresent();
        if (isHidden || isRepeat(message) || message.getTestRunFinished().isPresent()) {
            return;
        }
        Optional<TestCase> testCase = message.getTestCase().map(this::withoutHidden);
        if (testCase.isPresent() && ids.absorb(testCase.get())) {
            return;
        }
        message.getTestRunStarted().flatMap(TestRunStarted::getId).ifPresent(id -> runId = id);
        if (message.getTestStepFinished().isPresent()) {
            lastStepEnd.put(Thread.currentThread(), kept.size());
        }
        kept.add(testCase.map(Envelope::of)
                .or(() -> message.getTestCaseStarted().map(started -> Envelope.of(numbered(started))))
                .or(() -> message.getTestRunHookStarted().map(hook -> Envelope.of(inThisRun(hook))))
                .orElseGet(() -> ids.withFirstStepId(message)));
    }

    /** From now on, a scenario that has run before is a new test case, and no retry. */
    synchronized void beginRound() {
        ids = new RetryTestCaseIds();
        latestOfPickle.clear();
    }

    /** To the hook that has just ended the scenario on this thread. */
    synchronized void attachToCurrentScenario(Bytes jpeg) {
        Integer index = lastStepEnd.get(Thread.currentThread());
        if (index != null) {
            TestStepFinished hook = kept.get(index).getTestStepFinished().orElseThrow();
            var picture = new Attachment(
                    jpeg.toBase64(),
                    AttachmentContentEncoding.BASE64,
                    "Screenshot",
                    "image/jpeg",
                    null,
                    hook.getTestCaseStartedId(),
                    hook.getTestStepId(),
                    null,
                    null,
                    null,
                    hook.getTimestamp());
            pictures.put(index, Envelope.of(picture));
        }
    }

    synchronized List<Envelope> ofWholeRun(boolean passed) {
        Instant now = Instant.now();
        var time = new Timestamp(now.getEpochSecond(), now.getNano());
        List<Envelope> all = new ArrayList<>();
        if (kept.isEmpty()) {
            all.add(Envelope.of(new TestRunStarted(time, runId)));
        }
        for (int i = 0; i < kept.size(); i++) {
            Optional.ofNullable(pictures.get(i)).ifPresent(all::add);
            all.add(kept.get(i)
                    .getTestCaseFinished()
                    .filter(finished -> retried.contains(finished.getTestCaseStartedId()))
                    .map(finished -> Envelope.of(
                            new TestCaseFinished(finished.getTestCaseStartedId(), finished.getTimestamp(), true)))
                    .orElse(kept.get(i)));
        }
        all.add(Envelope.of(new TestRunFinished(null, passed, time, null, runId)));
        return all;
    }

    private static boolean isOurStepHook(Hook hook) {
        return hook.getType()
                        .filter(type -> type == HookType.BEFORE_TEST_STEP || type == HookType.AFTER_TEST_STEP)
                        .isPresent()
                && hook.getSourceReference()
                        .getJavaMethod()
                        .filter(method -> method.getClassName().equals(Hooks.class.getName()))
                        .isPresent();
    }

    private boolean isRepeat(Envelope message) {
        Optional<String> key = message.getMeta()
                .map(meta -> "meta")
                .or(() -> message.getTestRunStarted().map(started -> "started"))
                .or(() -> message.getSource().map(source -> "source " + source.getUri()))
                .or(() -> message.getGherkinDocument().map(document -> "document " + document.getUri()))
                .or(() -> message.getParameterType().map(type -> "type " + type.getName()))
                .or(() -> message.getPickle().map(pickle -> "pickle " + pickle.getId()));
        return key.isPresent() && !seenOnce.add(key.get());
    }

    private TestCase withoutHidden(TestCase testCase) {
        pickleOfCase.put(testCase.getId(), testCase.getPickleId());
        List<TestStep> steps = new ArrayList<>();
        for (TestStep step : testCase.getTestSteps()) {
            if (step.getHookId().filter(hidden::contains).isPresent()) {
                hidden.add(step.getId());
            } else {
                steps.add(step);
            }
        }
        return new TestCase(testCase.getId(), testCase.getPickleId(), steps, runId);
    }

    private TestRunHookStarted inThisRun(TestRunHookStarted hook) {
        return new TestRunHookStarted(
                hook.getId(), runId, hook.getHookId(), hook.getWorkerId().orElse(null), hook.getTimestamp());
    }

    private TestCaseStarted numbered(TestCaseStarted started) {
        String pickle = requireNonNull(pickleOfCase.get(started.getTestCaseId()));
        TestCaseStarted earlier = latestOfPickle.get(pickle);
        if (earlier != null) {
            retried.add(earlier.getId());
        }
        var attempt = new TestCaseStarted(
                earlier == null ? 0 : earlier.getAttempt() + 1,
                started.getId(),
                ids.firstId(started.getTestCaseId()),
                started.getWorkerId().orElse(null),
                started.getTimestamp());
        latestOfPickle.put(pickle, attempt);
        return attempt;
    }
}
