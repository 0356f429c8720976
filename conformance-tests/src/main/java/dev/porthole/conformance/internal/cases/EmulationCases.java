package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.INVALID_ARGUMENT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.FrameContext;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Capability;
import dev.porthole.port.Options;
import dev.porthole.port.Size;
import dev.porthole.port.emulation.ColorScheme;
import dev.porthole.port.emulation.Device;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.emulation.Geolocation;
import dev.porthole.port.emulation.Permission;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class EmulationCases extends Cases {
    private static final String WHERE =
            "new Promise(done => navigator.geolocation.getCurrentPosition(p => done([p.coords.latitude, p.coords.longitude]), e => done(e.code)))";
    private static final String PERMISSION = "name => navigator.permissions.query({name}).then(status => status.state)";

    /** What the page's first script saw. */
    private @Nullable Object seenWith(Options<Emulate> options, String property) {
        browser.emulate(options);
        return visit("/device.html").evaluate("name => device[name]", property);
    }

    @Case
    void theViewportHoldsForOpenAndLaterTabs() {
        page.open("/device.html");
        browser.emulate(Emulate.VIEWPORT.is(new Size(500, 400)));
        assertThat(page.evaluate("[innerWidth, innerHeight]")).isEqualTo(List.of(500, 400));
        browser.newPage().open("/device.html");
        assertThat(page.evaluate("device.width")).isEqualTo(500);
    }

    @Case
    void theScaleMultipliesAScreenshotsPixels() {
        assertThat(seenWith(Emulate.SCALE.is(2.0).with(Emulate.VIEWPORT, new Size(300, 200)), "scale"))
                .isEqualTo(2);
        assertThat(image(page.screenshot()).getWidth()).isEqualTo(600);
    }

    @Case
    void aPhoneLaysAPageWithNoViewportTagOutWide() {
        browser.emulate(Emulate.MOBILE.is(true).with(Emulate.VIEWPORT, new Size(400, 700)));
        page.open("/first.html");
        assertThat(page.evaluate("document.documentElement.clientWidth")).isEqualTo(980);
    }

    @Case
    void aTouchScreenIsReported() {
        assertThat(seenWith(Emulate.TOUCH.is(true), "touch")).isEqualTo(true);
    }

    @Case
    void theUserAgentIsInScriptsAndRequests() {
        assertThat(seenWith(Emulate.USER_AGENT.is("Teapot/1.0"), "agent")).isEqualTo("Teapot/1.0");
        assertThat(site.hits("/device.html").get(0).header("user-agent")).isEqualTo("Teapot/1.0");
    }

    @Case
    void aDeviceTakesClicks() {
        browser.emulate(Device.named("iphone 15"));
        controlsIn(FrameContext.PAGE).checkbox("Terms").check();
        assertThat(page.evaluate("[screen.width, devicePixelRatio]")).isEqualTo(List.of(393, 3));
    }

    @Case
    void theLocaleIsInLanguageNumbersAndRequests() {
        assertThat(seenWith(Emulate.LOCALE.is("de-DE"), "language")).isEqualTo("de-DE");
        assertThat(page.evaluate("device.number")).isEqualTo("1.234,5");
        assertThat(site.hits("/device.html").get(0).header("accept-language")).startsWith("de-DE");
    }

    @Case
    void theTimeZoneMovesTheClock() {
        assertThat(seenWith(Emulate.TIME_ZONE.is("Asia/Tokyo"), "hour")).isEqualTo(9);
    }

    @Case
    void theColourSchemeCanChangeInAnOpenPage() {
        assertThat(seenWith(Emulate.COLOR_SCHEME.is(ColorScheme.DARK), "dark")).isEqualTo(true);
        browser.emulate(Emulate.COLOR_SCHEME.is(ColorScheme.LIGHT));
        assertThat(page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches"))
                .isEqualTo(false);
    }

    @Case
    void aLaterChangeKeepsTheEarlierOnes() {
        browser.emulate(Emulate.TIME_ZONE.is("Asia/Tokyo"));
        assertThat(seenWith(Emulate.COLOR_SCHEME.is(ColorScheme.DARK), "hour")).isEqualTo(9);
    }

    @Case
    void aCrossOriginFrameSeesItToo() {
        needs(Capability.CROSS_ORIGIN_FRAMES);
        browser.emulate(Emulate.TIME_ZONE.is("Asia/Tokyo").with(Emulate.LOCALE, "de-DE"));
        page.open(Site.framing("Inner", site.otherUrl("/device.html")));
        assertThat(page.frame("Inner").css("h1").evaluate("() => [device.hour, device.language]"))
                .isEqualTo(List.of(9, "de-DE"));
    }

    @Case
    void aPopupSeesItToo() {
        browser.emulate(Emulate.TIME_ZONE.is("Asia/Tokyo"));
        page.open("/device.html");
        page.link("Again").click();
        assertThat(browser.awaitNewPage().heading("Device").evaluate("() => device.hour"))
                .isEqualTo(9);
    }

    @Case
    void anUnknownZoneOrLocaleChangesNothing() {
        fails(
                INVALID_ARGUMENT,
                () -> browser.emulate(Emulate.VIEWPORT.is(new Size(500, 400)).with(Emulate.TIME_ZONE, "Mars/Olympus")));
        fails(INVALID_ARGUMENT, () -> browser.emulate(Emulate.LOCALE.is("not a locale")));
        assertThat(seenWith(Options.none(), "width")).isEqualTo(1280);
    }

    @Case
    void aPageThatMayAskLearnsThePlace() {
        browser.grant(Permission.GEOLOCATION);
        browser.emulate(Emulate.GEOLOCATION.is(new Geolocation(-0.25, -78.5)));
        page.open("/device.html");
        assertThat(page.evaluate(WHERE)).isEqualTo(List.of(-0.25, -78.5));
    }

    @Case
    void grantingTakesBackWhatWasGrantedBefore() {
        page.open("/device.html");
        browser.grant(Permission.GEOLOCATION);
        assertThat(page.evaluate(PERMISSION, "geolocation")).isEqualTo("granted");
        browser.grant();
        assertThat(page.evaluate(PERMISSION, "geolocation")).isNotEqualTo("granted");
    }
}
