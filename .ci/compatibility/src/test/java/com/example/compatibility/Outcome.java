package com.example.compatibility;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** The names of the tests that passed in a run, and the messages of those that did not. */
record Outcome(List<String> passed, Map<String, String> failed) implements TestExecutionListener {
    static Outcome of(LauncherDiscoveryRequestBuilder request) {
        var outcome = new Outcome(new ArrayList<>(), new TreeMap<>());
        LauncherFactory.create().execute(request.build(), outcome);
        return outcome;
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        result.getThrowable().ifPresent(failure -> failed.put(test.getDisplayName(), failure.toString()));
        if (test.isTest() && result.getThrowable().isEmpty()) {
            passed.add(test.getDisplayName());
        }
    }
}
