@import dev.parlor.wording.Language
@import java.util.Set
@import dev.parlor.api.Board
@import dev.parlor.web.view.BoardView
@import dev.parlor.api.Cell
@param Language reader
@param BoardView view
!{Board board = view.board(); Set<Cell> offered = view.offered();}
<div class="cells${board.hasAxes() ? "" : " loose"}" role="group" aria-label="${reader.words("web.board")}">
  @for(int row = 0; row < board.rows().size(); row++)
    <div>
      @for(Cell cell : view.row(row))
        @if(board.hasAxes())
          !{String reply = view.reply(cell);}
          <button class="cell ${view.classes(cell)}${offered.contains(cell) ? " offered" : ""}" type="${reply == null ? "button" : "submit"}" form="reply" name="pick" value="${reply}" data-cell="${cell.toString()}" aria-disabled="${reply == null ? "true" : null}" aria-label="${view.label(cell, reader)}"><span data-face="${board.tile(cell).face()}"></span></button>
        @else
          <span class="cell ${view.classes(cell)}" role="img" aria-label="${view.label(cell, reader)}"><span data-face="${board.tile(cell).face()}"></span></span>
        @endif
      @endfor
    </div>
  @endfor
</div>
