@import dev.parlor.wording.Language
@import dev.parlor.api.data.Block
@param Language reader
@param Block.Grid grid
@param boolean traceable
<div class="grid" role="group" aria-label="${reader.words("web.board")}">
  @for(int row = 0; row < grid.rows().size(); row++)
    <div>
      @for(int column = 0; column < grid.rows().get(row).size(); column++)
        !{String face = grid.rows().get(row).get(column); int step = grid.step(row, column);}
        <button type="button" class="tile" data-step="${step > 0 ? "" + step : null}" data-face="${face}" data-row="${row + 1}" data-column="${column + 1}" aria-label="${reader.words("web.tile", face, row + 1, column + 1)}" disabled="${!traceable}">${face}</button>
      @endfor
    </div>
  @endfor
</div>
