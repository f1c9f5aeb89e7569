package dev.parlor.web.http;

import dev.parlor.core.play.MatchDriver;
import java.util.regex.Pattern;

/** What a match's form sent. */
public final class Sent {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    private Sent() {}

    /** Returns the command for a seat: a reply, or that it goes on from a miss, stops waiting for others, pauses or resigns. */
    public static MatchDriver.Command command(Request request) {
        MatchDriver.Command sent = sent(request);
        return (match, seat) -> {
            match.readsIn(seat, request.reader());
            sent.run(match, seat);
        };
    }

    private static MatchDriver.Command sent(Request request) {
        if (request.has("next")) {
            return MatchDriver::goOn;
        }
        if (request.has("resign")) {
            return MatchDriver::resign;
        }
        if (request.has("pause")) {
            return (match, seat) -> match.pause(seat, request.field("pause").equals("on"));
        }
        if (request.has("skip")) {
            return (match, seat) -> match.skip(seat, number(request, "skip"));
        }
        if (request.has("move-on")) {
            long number = number(request, "move-on");
            return (match, seat) -> match.moveOn(seat, number);
        }
        long number = number(request, "n");
        String typed = typed(request);
        return (match, seat) -> match.reply(seat, number, typed);
    }

    public static String typed(Request request) {
        return request.field(request.has("pick") ? "pick" : "text");
    }

    /** Returns -1 for what is no number. */
    public static long number(Request request, String field) {
        String number = request.field(field);
        return NUMBER.matcher(number).matches() ? Long.parseLong(number) : -1;
    }
}
