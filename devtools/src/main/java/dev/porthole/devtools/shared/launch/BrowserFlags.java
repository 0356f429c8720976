package dev.porthole.devtools.shared.launch;

import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.SettingArguments;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command line that every launched browser gets. */
public final class BrowserFlags {
    private static final long ENOUGH_SHARED_MEMORY = 1024L * 1024 * 1024;

    private static final List<String> NO_TRAFFIC_OF_ITS_OWN = List.of(
            "--disable-background-networking",
            "--disable-breakpad",
            "--disable-client-side-phishing-detection",
            "--disable-component-extensions-with-background-pages",
            "--disable-component-update",
            "--disable-default-apps",
            "--disable-domain-reliability",
            "--disable-sync",
            "--metrics-recording-only");

    private static final List<String> NO_QUESTIONS = List.of(
            "--disable-hang-monitor",
            "--disable-infobars",
            "--disable-popup-blocking",
            "--disable-prompt-on-repost",
            "--disable-search-engine-choice-screen",
            "--enable-automation",
            "--no-default-browser-check",
            "--no-first-run",
            "--password-store=basic",
            "--silent-debugger-extension-api",
            "--use-mock-keychain");

    private static final List<String> SAME_ON_EVERY_RUN = List.of(
            "--allow-pre-commit-input",
            "--disable-back-forward-cache",
            "--disable-background-timer-throttling",
            "--disable-backgrounding-occluded-windows",
            "--disable-field-trial-config",
            "--disable-ipc-flooding-protection",
            "--disable-renderer-backgrounding",
            // Edge on Windows would otherwise start itself anew, and the process that we hold would end.
            "--edge-skip-compat-layer-relaunch",
            "--enable-unsafe-swiftshader",
            "--force-color-profile=srgb");

    /** V8's defaults suit a document that lives for minutes. In a test it lives for a second or two. */
    private static final List<String> V8_FOR_SHORT_LIVED_DOCUMENTS = List.of(
            // Optimized code is thrown away with its document, so only what runs very often is worth optimizing.
            "--invocation-count-for-maglev=10000",
            "--invocation-count-for-turbofan=30000",
            // A reused renderer would otherwise keep the garbage of many earlier documents.
            "--max-semi-space-size=16",
            "--heap-growing-percent=50");

    private static final List<String> HEADLESS = List.of(
            "--headless",
            "--hide-scrollbars",
            "--mute-audio",
            // A page's viewport is emulated, so a low window changes only how much is composed for a screen that nobody
            // sees. Some of the page must show below the bars, or it gets no frames.
            "--window-size=780,220",
            // Without a mouse attached, pages would see a device that cannot hover.
            "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4");

    private static final List<String> DISABLED_FEATURES = List.of(
            // Each of these loads a page of the browser's own into every new window, and so into every session.
            "InitialWebUI",
            "PreloadTopChromeWebUI",
            "WebUIOmniboxAimPopup",
            "WebUIOmniboxFullPopup",
            "WebUIOmniboxPopup",
            "WebUIReloadButton",
            // A spare renderer is thrown away with its context, and a frame host for each document costs a page load
            // more.
            "SpareRendererForSitePerProcess",
            "RenderDocument",
            // It parses each script again as it arrives, although a reused tab has that script compiled.
            "ScriptStreaming",
            // These call home.
            "AimServerEligibilityEnabled",
            "AutofillServerCommunication",
            "DialMediaRouteProvider",
            "MediaRouter",
            "NetworkTimeServiceQuerying",
            "OptimizationHints",
            "Translate",
            // These would skip a page's load, change the address that a test asked for, or hold back its input.
            "BackForwardCache",
            "HttpsUpgrades",
            "PaintHolding",
            // It holds the page's tasks, and our question how the input ended, until the next frame is drawn.
            "DeferRendererTasksAfterInput",
            // Chrome on macOS clones its application at each start, and leaves the clone when it is killed.
            "MacAppCodeSignClone",
            // These only draw buttons.
            "GlobalMediaControls",
            "LensOverlay");

    private BrowserFlags() {}

    /** For a browser that a Grid's node starts. Its driver needs a first window, and it chooses profile and sandbox. */
    public static List<String> remote(Settings settings) {
        List<String> flags = common();
        flags.add("--window-size=1280,810");
        if (!settings.get(Settings.HEADED)) {
            flags.add("--headless");
        }
        flags.addAll(SettingArguments.proxy(settings));
        return SettingArguments.after(flags, settings);
    }

    /** For a browser on this machine, with the flags that its backend adds. */
    public static List<String> of(Path profile, List<String> more, Settings settings) {
        List<String> flags = common();
        flags.addAll(more);
        flags.add("--user-data-dir=" + profile);
        flags.add("--no-startup-window");
        flags.add("--js-flags=" + String.join(",", V8_FOR_SHORT_LIVED_DOCUMENTS));
        if (!settings.get(Settings.HEADED)) {
            flags.addAll(HEADLESS);
        }
        if (isOwnedByRoot(profile)) {
            flags.add("--no-sandbox");
        }
        // Containers get 64 MB, and renderers crash when it is full.
        var sharedMemory = new File("/dev/shm");
        if (sharedMemory.exists() && sharedMemory.getUsableSpace() < ENOUGH_SHARED_MEMORY) {
            flags.add("--disable-dev-shm-usage");
        }
        return SettingArguments.after(flags, settings);
    }

    private static List<String> common() {
        var flags = new ArrayList<>(NO_TRAFFIC_OF_ITS_OWN);
        flags.addAll(NO_QUESTIONS);
        flags.addAll(SAME_ON_EVERY_RUN);
        flags.add("--disable-features=" + String.join(",", DISABLED_FEATURES));
        return flags;
    }

    /** We have just made the profile, so its owner is who we really run as, whatever {@code user.name} says. */
    private static boolean isOwnedByRoot(Path profile) {
        try {
            return Integer.valueOf(0).equals(Files.getAttribute(profile, "unix:uid"));
        } catch (IOException | UnsupportedOperationException notUnix) {
            return false;
        }
    }
}
