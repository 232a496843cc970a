// Reads a blackjack hand from JSON with Moshi and writes it back.
package apps.moshi_blackjack;

import com.squareup.moshi.FromJson;
import com.squareup.moshi.Json;
import com.squareup.moshi.JsonAdapter;
import com.squareup.moshi.Moshi;
import com.squareup.moshi.ToJson;
import com.squareup.moshi.Types;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

public class Main {
    public enum Suit { @Json(name = "clubs") CLUBS, @Json(name = "hearts") HEARTS, @Json(name = "spades") SPADES }

    public record Player(String name, int chips) {}

    static class Card {
        char rank;
        Suit suit;
    }

    static class Hand {
        @Json(name = "hidden_card") Card hiddenCard;
        @Json(name = "visible_cards") List<Card> visibleCards;
        Bet bet;
    }

    record Bet(int dollars) {}

    static class BetAdapter {
        @ToJson String toJson(Bet bet) { return "$" + bet.dollars(); }
        @FromJson Bet fromJson(String text) { return new Bet(Integer.parseInt(text.substring(1))); }
    }

    public static void main(String[] args) throws Exception {
        Moshi moshi = new Moshi.Builder().add(new BetAdapter()).build();
        JsonAdapter<Hand> hands = moshi.adapter(Hand.class);
        Hand hand;
        try (InputStream in = Main.class.getResourceAsStream("/hand.json")) {
            hand = hands.fromJson(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
        expect(Suit.SPADES, hand.hiddenCard.suit);
        expect('A', hand.visibleCards.get(1).rank);
        expect(25, hand.bet.dollars());
        expect(true, hands.toJson(hand).contains("\"bet\":\"$25\""));

        JsonAdapter<List<Player>> table = moshi.adapter(Types.newParameterizedType(List.class, Player.class));
        List<Player> players = table.fromJson("[{\"name\":\"Ada\",\"chips\":120}]");
        expect(List.of(new Player("Ada", 120)), players);
        DecoyScoreboard decoy = new DecoyScoreboard();
        decoy.setLast(players.get(0).name());
        expect(false, decoy.getLast().isEmpty());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
