// Hashes a password and keeps a database secret encrypted in a properties file with Jasypt.
package apps.jasypt_secrets;

import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Properties;
import org.jasypt.encryption.pbe.StandardPBEStringEncryptor;
import org.jasypt.iv.RandomIvGenerator;
import org.jasypt.properties.EncryptableProperties;
import org.jasypt.properties.PropertyValueEncryptionUtils;
import org.jasypt.util.password.StrongPasswordEncryptor;
import org.jasypt.util.text.AES256TextEncryptor;

public class Main {
    public static void main(String[] args) throws Exception {
        StrongPasswordEncryptor passwords = new StrongPasswordEncryptor();
        String digest = passwords.encryptPassword("correct horse");
        expect(true, passwords.checkPassword("correct horse", digest));
        expect(false, passwords.checkPassword("wrong horse", digest));

        AES256TextEncryptor texts = new AES256TextEncryptor();
        texts.setPassword("example key");
        expect("meet at noon", texts.decrypt(texts.encrypt("meet at noon")));

        StandardPBEStringEncryptor encryptor = new StandardPBEStringEncryptor();
        encryptor.setPassword("example master key");
        encryptor.setAlgorithm("PBEWithHMACSHA512AndAES_256");
        encryptor.setIvGenerator(new RandomIvGenerator());
        Path local = Path.of("local.properties");
        Files.writeString(local, "db.password=" + PropertyValueEncryptionUtils.encrypt("example", encryptor));

        Properties settings = new EncryptableProperties(encryptor);
        try (InputStream defaults = Main.class.getResourceAsStream("/datasource.properties"); Reader overrides = Files.newBufferedReader(local)) {
            settings.load(defaults);
            settings.load(overrides);
        }
        expect("reports", settings.getProperty("db.user"));
        expect("example", settings.getProperty("db.password"));
        expect(false, new DecoyLoginTrail(settings.getProperty("db.user")).isBlank());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
