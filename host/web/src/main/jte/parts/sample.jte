@import dev.parlor.api.data.Control
@import dev.parlor.school.paper.Worksheet
@import dev.parlor.wording.Language
@import java.util.List
@param Language reader
@param List<Worksheet.Item> items
<div class="scroll" tabindex="0"><table>
  <thead><tr><th scope="col">${reader.words("web.room.question")}</th><th scope="col">${reader.words("web.room.answer")}</th></tr></thead>
  <tbody>
    @for(Worksheet.Item item : items.subList(0, Math.min(10, items.size())))
      <tr><td dir="auto">@if(!item.panel().isEmpty())${reader.words("questions.picture")} @endif${item.text()}@if(!item.choices().isEmpty()) <small>${String.join(" · ", item.choices())}</small>@endif</td><td dir="auto">${item.answer()}@if(item.picks() != Control.Choice.Picks.ONE) <small>${reader.words("kind." + item.picks())}</small>@endif</td></tr>
    @endfor
  </tbody>
</table></div>
