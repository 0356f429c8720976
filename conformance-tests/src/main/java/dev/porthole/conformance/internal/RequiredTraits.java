package dev.porthole.conformance.internal;

import dev.porthole.port.Capability;
import dev.porthole.port.capture.AwaitDownload;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The cases that rest on a trait which none of their commands shows. They are skipped before they touch a page. */
final class RequiredTraits {
    /** By the names of the cases' methods. */
    static final Map<Capability, Set<String>> CASES = Map.of(
            Capability.TRUSTED_INPUT,
            // Only a real pointer makes :hover match.
            Set.of(
                    "aHoverMenuStaysOpenForTheClick",
                    "aButtonThatFadesInUnderThePointerCanBePressed",
                    "aTodoListWorksByItsWordsAlone"),
            Capability.OWN_TABS,
            Set.of(
                    "aSessionBeginsWithNoTabsAndANewOneIsBlank",
                    "aBlankPageHasNoStorage",
                    "aLinkToANewTabOpensOne",
                    "aPopupKnowsItsOpenerAndCanCloseItself",
                    "aPopupsResponseIsKnown",
                    "theViewportIs1280By720"),
            Capability.ALL_REQUESTS,
            Set.of(
                    "eachHopOfARedirectIsARequest",
                    "aLinkThatAnswersWithNoContentLeavesThePage",
                    "anAnswerWithNoContentEndsANavigationFromAPageThatHasJustLoaded",
                    "anAnswerWithNoContentEndsANavigationFromAPageThatIsStillLoading",
                    "linksThatBringNoDocumentAreNotWaitedFor"),
            Capability.ISOLATED_SESSIONS,
            Set.of("tabsEventsAndDownloadsStay"),
            Capability.of(AwaitDownload.class),
            Set.of(
                    "filesGoUpAndComeDown",
                    "aDownloadArrivesWhole",
                    "aDownloadHasItsNameAddressAndContent",
                    "aDownloadThatThePageMakesIsCaughtByName",
                    "aMissingDownloadNamesThoseThereAre"));

    private RequiredTraits() {}

    static Optional<Capability> of(Method method) {
        return CASES.entrySet().stream()
                .filter(need -> need.getValue().contains(method.getName()))
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
