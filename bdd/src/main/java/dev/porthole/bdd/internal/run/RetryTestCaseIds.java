package dev.porthole.bdd.internal.run;

import io.cucumber.messages.types.Attachment;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.TestCase;
import io.cucumber.messages.types.TestStep;
import io.cucumber.messages.types.TestStepFinished;
import io.cucumber.messages.types.TestStepStarted;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * In Cucumber's format a retry starts the same test case again, but each of our passes makes new ones. This leads their
 * ids back to those of the scenario's first test case.
 */
final class RetryTestCaseIds {
    private final Map<String, TestCase> byPickle = new HashMap<>();
    private final Map<String, String> firstIds = new HashMap<>();

    /** Returns whether an earlier test case stands for this one. */
    boolean absorb(TestCase testCase) {
        TestCase first = byPickle.putIfAbsent(testCase.getPickleId(), testCase);
        List<TestStep> steps = testCase.getTestSteps();
        if (first == null || first.getTestSteps().size() != steps.size()) {
            return false;
        }
        firstIds.put(testCase.getId(), first.getId());
        for (int i = 0; i < steps.size(); i++) {
            firstIds.put(steps.get(i).getId(), first.getTestSteps().get(i).getId());
        }
        return true;
    }

    /** Takes the id of a test case or of one of its steps. */
    String firstId(String id) {
        return firstIds.getOrDefault(id, id);
    }

    Envelope withFirstStepId(Envelope message) {
        return message.getTestStepStarted()
                .map(step -> Envelope.of(new TestStepStarted(
                        step.getTestCaseStartedId(), firstId(step.getTestStepId()), step.getTimestamp())))
                .or(() -> message.getTestStepFinished()
                        .map(step -> Envelope.of(new TestStepFinished(
                                step.getTestCaseStartedId(),
                                firstId(step.getTestStepId()),
                                step.getTestStepResult(),
                                step.getTimestamp()))))
                .or(() -> message.getAttachment().map(attachment -> Envelope.of(withFirstStepId(attachment))))
                .orElse(message);
    }

    private Attachment withFirstStepId(Attachment attachment) {
        return new Attachment(
                attachment.getBody(),
                attachment.getContentEncoding(),
                attachment.getFileName().orElse(null),
                attachment.getMediaType(),
                attachment.getSource().orElse(null),
                attachment.getTestCaseStartedId().orElse(null),
                attachment.getTestStepId().map(this::firstId).orElse(null),
                attachment.getUrl().orElse(null),
                attachment.getTestRunStartedId().orElse(null),
                attachment.getTestRunHookStartedId().orElse(null),
                attachment.getTimestamp().orElse(null));
    }
}
