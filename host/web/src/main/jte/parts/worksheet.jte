@import dev.parlor.api.data.Block
@import dev.parlor.api.data.Control
@import dev.parlor.school.paper.Worksheet
@import dev.parlor.web.http.Pictures
@import dev.parlor.wording.Language
@param Language reader
@param Worksheet sheet
<div class="paper${sheet.isBrief() ? " brief" : ""}">
  <article class="sheet">
    <h2 dir="auto">${sheet.title()}</h2>
    <p class="blanks"><span>${reader.words("web.room.name")}</span><span>${reader.words("web.paper.date")}</span></p>
    @for(Worksheet.Puzzle puzzle : sheet.puzzle().stream().toList())@template.parts.puzzle(puzzle.sheet())@endfor
    <ol class="items">
      @for(Worksheet.Item item : sheet.items())
        <li>
          @for(Block block : item.panel())@if(block instanceof Block.Image image)<img src="${Pictures.inline(image.picture())}" alt="${image.fallback().toString()}">@elseif(block instanceof Block.Preformatted art)<pre>${"\n" + art.text()}</pre>@endif@endfor
          <p class="${item.choices().isEmpty() ? "open" : null}"><bdi>${item.text()}</bdi></p>
          @if(item.picks() != Control.Choice.Picks.ONE)<p><i>${reader.words("web.paper.picks." + item.picks())}</i></p>@endif
          @if(!item.choices().isEmpty())<ul>@for(String choice : item.choices())<li><bdi>${choice}</bdi></li>@endfor</ul>@endif
        </li>
      @endfor
    </ol>
  </article>
  <article class="sheet key">
    <h2 dir="auto">${reader.words("web.paper.answers", sheet.title())}</h2>
    @for(Worksheet.Puzzle puzzle : sheet.puzzle().stream().toList())@template.parts.puzzle(puzzle.key())@endfor
    @if(sheet.items().stream().anyMatch(item -> !item.spoken().isEmpty() || (item.text().isEmpty() && item.panel().isEmpty())))<p>${reader.words("web.paper.dictate")}</p>@endif
    <ol class="items">@for(Worksheet.Item item : sheet.items())<li>@if(item.spoken().isEmpty())<bdi>${item.text()}</bdi> @endif<b><bdi>${item.answer()}</bdi></b>@if(!item.spoken().isEmpty()) <bdi>${item.spoken()}</bdi>@endif</li>@endfor</ol>
  </article>
</div>
