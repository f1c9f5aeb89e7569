@import dev.parlor.api.Board
@import dev.parlor.web.view.BoardView
@param Board board
<svg class="paths" viewBox="0 0 ${board.columns()} ${board.rows().size()}" preserveAspectRatio="none" aria-hidden="true">
  @for(int i = 0; i < board.paths().size(); i++)<polyline class="hue${(i + 3) % 6}" points="${BoardView.points(board.paths().get(i))}"></polyline>@endfor
  <path data-own></path>
</svg>
