package dev.porthole.benchmarks;

import static dev.porthole.Porthole.expect;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.report.shared.Status;
import dev.porthole.report.shared.TraceRecorder;
import dev.porthole.shared.StaticSite;
import java.nio.file.Path;
import java.util.Locale;

/**
 * Times one passing scenario of the example shop, from clean state, with {@code trace=off} and with the default. The
 * server answers at once, which is the worst case for the ratio.
 */
final class TraceCost {
    private static final Path SHOP = Path.of("examples", "shop");

    private static final int WARM_UP_PAIRS = 3;

    private TraceCost() {}

    public static void main(String[] arguments) {
        int pairs = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 40;
        Settings settings = Settings.load();
        var off = new Samples();
        var kept = new Samples();
        var ratios = new Samples();
        try (StaticSite shop = StaticSite.serve(SHOP);
                Porthole porthole = Porthole.start(settings.with(Settings.BASE_URL, shop.url()))) {
            for (int pair = -WARM_UP_PAIRS; pair < pairs; pair++) {
                // Each goes first in every other pair, so that a machine which drifts favours neither.
                boolean offFirst = pair % 2 == 0;
                double first = millis(porthole, offFirst ? "off" : "failures");
                double second = millis(porthole, offFirst ? "failures" : "off");
                if (pair >= 0) {
                    off.add(offFirst ? first : second);
                    kept.add(offFirst ? second : first);
                    ratios.add(offFirst ? second / first : first / second);
                }
            }
        }
        System.out.println("| Backend | Pairs | `off`, median ms | `failures` | Median ratio of a pair | Quartiles |");
        System.out.println("|---|---|---|---|---|---|");
        System.out.printf(
                Locale.ROOT,
                "| %s | %d | %.0f | %.0f | %.2f | %.2f–%.2f |%n",
                settings.get(Settings.BACKEND),
                pairs,
                off.percentile(50),
                kept.percentile(50),
                ratios.percentile(50),
                ratios.percentile(25),
                ratios.percentile(75));
    }

    private static double millis(Porthole porthole, String trace) {
        long start = System.nanoTime();
        var recorder = new TraceRecorder(porthole.settings().with(Settings.TRACE, trace));
        try (Browser browser = porthole.newBrowser(recorder)) {
            recorder.watch(browser);
            shop(browser.page());
            recorder.finish(Status.PASSED, null);
        }
        return (System.nanoTime() - start) / 1e6;
    }

    private static void shop(Page page) {
        page.open("/index.html");
        page.listItem("Teapot").button("Add to cart").click();
        page.listItem("Enamel mug").button("Add to cart").click();
        page.listItem("Logbook").button("Add to cart").click();
        page.link("Cart").click();
        page.row("Logbook").button("Remove").click();
        page.row("Enamel mug").field("Quantity").fill("3");
        expect(page.region("Summary")).toContainText("Total $70.00");
        page.field("Coupon code").fill("WELCOME10");
        page.button("Apply").click();
        expect(page).toContainText("Discount $7.00");
        expect(page).toContainText("Total $63.00");
    }
}
