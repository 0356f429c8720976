package dev.porthole.broker;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.node.StringNode;

/** The limits of size as they are shipped. The broker and its clients share the 256 MB that this module tests in. */
@Timeout(60)
class DefaultLimitsTest {
    private static final String MEBIBYTE = "x".repeat(1 << 20);
    private static final int MORE_THAN_THE_HEAP = 300;

    private final Broker broker = Broker.onPort(0).start();
    private final BrokerClient bystander = BrokerClient.to(broker.address()).connect("bystander");

    @AfterEach
    void stop() {
        bystander.close();
        broker.close();
    }

    @Test
    void aMessageWithoutEndClosesItsConnection() {
        try (var greedy = new RawClient(broker.address())) {
            int sent = 0;
            while (sent < MORE_THAN_THE_HEAP && greedy.sendPart(MEBIBYTE)) {
                sent++;
            }

            assertThat(sent).as("MiB before the end").isBetween(32, 64);
            assertThat(bystander.list("bystander").join()).containsExactly(bystander.id());
        }
    }

    @Test
    void aClientThatNeverReadsIsDropped() throws InterruptedException {
        try (var deaf = new RawClient(broker.address())) {
            String id = deaf.register("deaf");
            deaf.stopReading();
            Channel channel = bystander.open(id, (from, payload) -> {}).join();

            int sent = 0;
            while (sent < MORE_THAN_THE_HEAP
                    && channel.send(StringNode.valueOf(MEBIBYTE))
                            .handle((done, failure) -> failure == null)
                            .join()) {
                sent++;
            }

            assertThat(sent).as("MiB before the end").isBetween(63, 128);
            assertThat(bystander.list("deaf").join()).isEmpty();
        }
    }
}
