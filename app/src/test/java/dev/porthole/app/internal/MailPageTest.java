package dev.porthole.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MailPageTest {
    @Test
    void aLinkEndsBeforePunctuationAndAllTextIsEscaped() {
        assertThat(MailPage.ofText("Open 'http://a.test/?b&c', or <http://d.test>."))
                .contains("Open &#39;<a href=\"http://a.test/?b&amp;c\">http://a.test/?b&amp;c</a>&#39;, or ")
                .endsWith("&lt;<a href=\"http://d.test\">http://d.test</a>&gt;.</pre>");
    }
}
