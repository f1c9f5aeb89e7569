@import dev.parlor.api.Board
@import dev.parlor.api.Cell
@import dev.parlor.web.view.BoardView
@import dev.parlor.wording.Language
@import java.util.Set
@param Language reader
@param BoardView view
!{Board board = view.board(); Set<Cell> offered = view.offered(); String picks = view.picks();}
<div class="${view.classes()}" data-picks="${picks}" role="group" aria-label="${reader.words("web.board")}">
  @for(int row = 0; row < board.rows().size(); row++)
    <div>
      @for(Cell cell : view.row(row))
        !{String from = board.tile(cell).origin().map(Cell::toString).orElse(null);}
        @if(picks != null)
          !{String reply = view.reply(cell);}
          <button class="cell ${view.classes(cell)}${offered.contains(cell) ? " offered" : ""}" type="${reply != null && picks.equals("cell") ? "submit" : "button"}" form="reply" name="pick" value="${reply}" data-cell="${cell.toString()}" data-from="${from}" aria-disabled="${reply == null ? "true" : null}" aria-label="${view.label(cell, reader)}">@template.parts.tile(board.tile(cell), view.path())</button>
        @else
          <span class="cell ${view.classes(cell)}" role="img" data-cell="${cell.toString()}" data-from="${from}" aria-label="${view.label(cell, reader)}">@template.parts.tile(board.tile(cell), view.path())</span>
        @endif
      @endfor
    </div>
  @endfor
  @template.parts.paths(board)
</div>
