@import dev.parlor.api.data.Panel
@import dev.parlor.school.paper.Worksheet
@import dev.parlor.web.view.ActivityPage
@import dev.parlor.web.view.PaperView
@import dev.parlor.web.view.Purpose
@import dev.parlor.wording.GameWords
@import dev.parlor.wording.Language
@import java.util.List
@param Language reader
@param ActivityPage page
<div id="preview" class="panel" aria-live="polite">
  @for(ActivityPage.Preview preview : page.preview().stream().toList())
    !{List<Worksheet.Item> items = preview.sheet().items();}
    @template.parts.warnings(reader, preview.prepared().warnings())
    @for(PaperView paper : preview.paper().stream().toList())
      <div class="lead"><h2>${reader.words("web.paper.questions")}</h2>@if(paper.sources().isEmpty())<button id="reshuffle" name="reshuffle" class="small" formnovalidate>${reader.words("web.paper.again")}</button>@endif</div>
      !{int beyond = page.beyond(paper.paper().counted().size());}
      @if(beyond > 0)<p id="beyond" class="warning">${reader.words("web.paper.beyond", beyond)}</p>@endif
      @template.parts.paper(reader, paper)
    @endfor
    @if(!items.isEmpty() && page.purpose() != Purpose.PRINT)
      <p>${items.size() == Worksheet.MOST_ITEMS ? reader.words("web.preview.many") : reader.words("web.preview.asks", items.size())}</p>
      @template.parts.sample(reader, items)
    @endif
    @if(!preview.prepared().previews().isEmpty() && page.sent().set().isEmpty())
      <details id="as-read" open="${items.isEmpty() && preview.paper().isEmpty()}"><summary>${reader.words("web.preview.file")}</summary>@for(Panel panel : preview.prepared().previews())@template.parts.panel(reader, panel.worded(new GameWords(preview.prepared().wording(), reader)::printed).blocks())@endfor</details>
    @endif
  @endfor
</div>
