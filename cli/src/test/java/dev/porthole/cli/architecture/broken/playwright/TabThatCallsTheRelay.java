package dev.porthole.cli.architecture.broken.playwright;

interface TabThatCallsTheRelay {
    void callRelay(String method);

    default void watch() {
        callRelay("bidiWatch");
    }
}
