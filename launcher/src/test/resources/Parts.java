import dev.parlor.api.*;
import java.util.*;

/** Every part of a screen and every kind of reply, one after another. */
public final class Parts implements SimpleGame {
    @Override
    public void play(Match match) {
        Player player = match.player();
        Picture sun =
                new Canvas(40, 40).fill(Canvas.Ink.YELLOW).circle(20, 20, 15).picture();
        Board sea = Board.of(10, 10, cell -> Tile.of(cell.row() == 2 ? Tile.Style.COVERED : Tile.Style.EMPTY));
        Screen fleet =
                Screen.empty().withText("Two ships are left.").withBoard(sea).withSideBoard("Your fleet", sea);
        player.draw(fleet.withList(List.of(Item.of("Cruiser"), Item.of("Tug").done(true))));
        player.say("line " + player.ask(Prompt.line("Lay a ship: ")).cells());
        player.draw(Screen.empty()
                .withBoard(Board.of(
                        4,
                        4,
                        cell -> cell.row() == 0
                                ? Tile.of(sun, "sun").withCorner("1")
                                : Tile.of("TROMBONE").inGroup(cell.row())))
                .withPicture(sun, "sun")
                .withText("A caption."));
        player.say("cells "
                + player.ask(Prompt.cells("Pick two: ", Cell.all(4, 4), 2, 3)).cells());
        player.draw(Screen.empty());
        player.say("order "
                + player.ask(Prompt.order("Smallest first: ", List.of("cat", "ant", "horse")))
                        .order());
        Prompt slider = Prompt.slider("How warm is tea? ", 0, 100)
                .withLabels(List.of(Text.literal("cold"), Text.literal("hot")));
        player.say("place " + player.ask(slider).number());
        player.draw(Screen.empty()
                .withKeys(List.of(List.of(Tile.of("1"), Tile.of("2"), Tile.of("+")), List.of(Tile.of("Red")))));
        player.say("keys " + player.ask(Prompt.text("Make three: ")).text());
        player.draw(Screen.empty());
        for (int step = 0; step < 8; step++) {
            player.award(player.ask(Prompt.choice("Again? ", List.of("<", ">"))).choice(), "");
        }
        player.say("way "
                + player.ask(Prompt.direction("Which way? ").withAction("?", "Hint"))
                        .direction());
    }
}
