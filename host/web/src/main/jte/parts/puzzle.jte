@import dev.parlor.api.Cell
@import dev.parlor.api.Text
@import dev.parlor.api.Tile
@import dev.parlor.api.data.Block
@import dev.parlor.api.data.Panel
@import dev.parlor.web.http.Pictures
@import java.util.List
@param Panel panel
@for(Block block : panel.blocks())
  @if(block instanceof Block.Tiles tiles)
    @for(Text label : tiles.label().stream().toList())<h3 dir="auto">${label.toString()}</h3>@endfor
    <div class="puzzle${tiles.board().hasCards() ? " of-cards" : ""}${tiles.board().hasCards() && tiles.board().rows().size() > 7 ? " many" : ""}">
      @for(int row = 0; row < tiles.board().rows().size(); row++)
        <div>
          @for(int column = 0; column < tiles.board().columns(); column++)
            !{Tile tile = tiles.board().tile(Cell.at(row, column));}
            <span class="${tile.style() == Tile.Style.BLOCKED ? "void" : null}"><small>${tile.corner()}</small>@if(tile.picture().isPresent())<img src="${Pictures.inline(tile.picture().get())}" alt="${tile.face()}">@else<bdi>${tile.face()}</bdi>@endif</span>
          @endfor
        </div>
      @endfor
      @template.parts.paths(tiles.board())
    </div>
  @elseif(block instanceof Block.Items items)
    <ul class="entries">@for(Block.Items.Entry entry : items.entries())<li dir="auto"><b>${entry.key()}</b> ${entry.text().toString()} ${entry.detail()}</li>@endfor</ul>
  @elseif(block instanceof Block.Note note)
    <h3 dir="auto">${note.text().toString()}</h3>
  @elseif(block instanceof Block.Image image)
    <img class="illustration" src="${Pictures.inline(image.picture())}" alt="${image.fallback().toString()}">
  @elseif(block instanceof Block.Preformatted art)
    <pre>${"\n" + art.text()}</pre>
  @endif
@endfor
