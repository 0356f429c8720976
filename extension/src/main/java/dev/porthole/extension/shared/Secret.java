package dev.porthole.extension.shared;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** What Porthole and its extension share. Each end signs a statement with it, so it never travels. */
public final class Secret {
    private static final String ALGORITHM = "HmacSHA256";
    private static final SecureRandom RANDOM = new SecureRandom();

    private final String hex;

    Secret(String hex) {
        this.hex = hex;
    }

    public static Secret random() {
        return new Secret(nonce());
    }

    /** 128 random bits, in hexadecimal. */
    public static String nonce() {
        var bytes = new byte[16];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    public String prove(String... statement) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(hex.getBytes(UTF_8), ALGORITHM));
            return HexFormat.of()
                    .formatHex(mac.doFinal(String.join("\n", statement).getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java platform has " + ALGORITHM, e);
        }
    }

    /** Compares in constant time. */
    public boolean verify(String proof, String... statement) {
        return MessageDigest.isEqual(prove(statement).getBytes(UTF_8), proof.getBytes(UTF_8));
    }

    public String reveal() {
        return hex;
    }

    @Override
    public String toString() {
        return "Secret";
    }
}
