@import dev.parlor.api.Text
@import dev.parlor.api.data.Block
@import dev.parlor.web.http.Pictures
@import dev.parlor.web.view.BoardView
@import dev.parlor.web.view.Face
@import dev.parlor.web.view.SlotsView
@import dev.parlor.wording.Language
@import java.util.List
@import java.util.Map
@import java.util.Optional
@param Language reader
@param List<Block> blocks
@param String path = ""
@param Map<String, Face> faces = java.util.Map.of()
@param java.util.Set<String> actions = java.util.Set.of()
@for(Block block : blocks)
  @if(block instanceof Block.Note note)
    <p class="line note" dir="auto">${note.text().toString()}</p>
  @elseif(block instanceof Block.Slots slots)
    <div class="slots" role="img" aria-label="${SlotsView.spoken(slots, reader)}" dir="auto">
      @for(List<String> word : SlotsView.words(slots))<div>@for(String letter : word)<span class="${letter.isEmpty() ? "hidden" : "shown"}">${letter}</span>@endfor</div>@endfor
    </div>
  @elseif(block instanceof Block.Items items)
    @template.parts.list(reader, items, actions)
  @elseif(block instanceof Block.Tiles tiles && tiles.label().isPresent())
    <figure class="side-board"><figcaption dir="auto">${tiles.label().get().toString()}</figcaption>@template.parts.board(reader, new BoardView(tiles.board(), Optional.empty(), path))</figure>
  @elseif(block instanceof Block.Tiles tiles)
    @template.parts.board(reader, new BoardView(tiles.board(), Optional.empty(), path))
  @elseif(block instanceof Block.Chart)
    @if(blocks.stream().filter(Block.Chart.class::isInstance).findFirst().get() == block)
      <div class="charts">@for(Block each : blocks)@if(each instanceof Block.Chart chart)@template.parts.chart(reader, chart, faces)@endif@endfor</div>
    @endif
  @elseif(block instanceof Block.Image image)
    <img id="picture-${blocks.indexOf(block)}-${image.picture().hash().substring(0, 12)}" class="figure" src="${Pictures.address(path, image.picture())}" alt="${image.fallback().toString()}" draggable="false">
  @elseif(block instanceof Block.Preformatted art)
    <pre class="preformatted" tabindex="0" dir="ltr">${"\n" + art.text()}</pre>
  @elseif(block instanceof Block.Meter meter)
    <label class="meter">${meter.label().toString()}: ${reader.words("count.of", meter.value(), meter.max())} <progress value="${meter.value()}" max="${meter.max()}"></progress></label>
  @elseif(block instanceof Block.Table table)
    <div class="scroll" tabindex="0"><table>
      <thead><tr>@for(Text cell : table.rows().get(0))@if(cell.toString().isBlank())<td></td>@else<th scope="col">${cell.toString()}</th>@endif@endfor</tr></thead>
      <tbody>@for(List<Text> row : table.rows().subList(1, table.rows().size()))<tr data-rival="${faces.isEmpty() ? null : row.get(0).toString()}">@for(Text cell : row)<td>@if(faces.containsKey(cell.toString()))@template.parts.face(faces.get(cell.toString()))@endif<bdi>${cell.toString()}</bdi></td>@endfor</tr>@endfor</tbody>
    </table></div>
  @endif
@endfor
