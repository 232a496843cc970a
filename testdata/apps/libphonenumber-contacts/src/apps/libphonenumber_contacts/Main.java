// Validates and formats the phone numbers of a contact list with libphonenumber.
package apps.libphonenumber_contacts;

import com.google.i18n.phonenumbers.AsYouTypeFormatter;
import com.google.i18n.phonenumbers.PhoneNumberMatch;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import com.google.i18n.phonenumbers.PhoneNumberUtil.PhoneNumberFormat;
import com.google.i18n.phonenumbers.PhoneNumberUtil.PhoneNumberType;
import com.google.i18n.phonenumbers.Phonenumber.PhoneNumber;
import com.google.i18n.phonenumbers.ShortNumberInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

public class Main {
    public static void main(String[] args) throws Exception {
        PhoneNumberUtil util = PhoneNumberUtil.getInstance();
        PhoneNumber swiss = util.parse("044 668 18 00", "CH");
        expect(true, util.isValidNumber(swiss));
        expect("+41 44 668 18 00", util.format(swiss, PhoneNumberFormat.INTERNATIONAL));
        expect("011 41 44 668 18 00", util.formatOutOfCountryCallingNumber(swiss, "US"));

        PhoneNumber british = util.parse("+44 7400 123456", null);
        expect("GB", util.getRegionCodeForNumber(british));
        expect(PhoneNumberType.MOBILE, util.getNumberType(british));

        AsYouTypeFormatter formatter = util.getAsYouTypeFormatter("US");
        String typed = "";
        for (char digit : "2015550123".toCharArray()) {
            typed = formatter.inputDigit(digit);
        }
        expect("(201) 555-0123", typed);

        List<String> found = new ArrayList<>();
        for (PhoneNumberMatch match : util.findNumbers("Call 201-555-0123 or +49 30 123456 today", "US")) {
            found.add(util.format(match.number(), PhoneNumberFormat.E164));
        }
        expect(List.of("+12015550123", "+4930123456"), found);
        expect(true, ShortNumberInfo.getInstance().isEmergencyNumber("112", "FR"));
        DecoySpeedDial decoy = new DecoySpeedDial();
        decoy.add(typed);
        expect(1, decoy.getEntries().size());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
