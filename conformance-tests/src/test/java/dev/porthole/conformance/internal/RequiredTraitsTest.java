package dev.porthole.conformance.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RequiredTraitsTest {
    @Test
    void everyNameInTheTableIsACase() {
        List<String> cases = RunnableCase.all().stream()
                .map(one -> one.title().replaceAll("^.*?: | \\(.*| ", ""))
                .toList();

        assertThat(RequiredTraits.CASES.values().stream()
                        .flatMap(Set::stream)
                        .map(name -> name.toLowerCase(Locale.ROOT)))
                .isSubsetOf(cases);
    }
}
