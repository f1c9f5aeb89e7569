@import dev.parlor.api.Speech
@import dev.parlor.api.data.Block
@import dev.parlor.core.view.Scene
@import dev.parlor.core.view.SeatView
@import dev.parlor.core.view.Task
@import dev.parlor.core.view.Turn
@import dev.parlor.web.view.Face
@import dev.parlor.web.view.Hearing
@import dev.parlor.web.view.MatchLayout
@import dev.parlor.web.view.MatchPage
@import dev.parlor.wording.Language
@import java.util.List
@import java.util.Locale
@import java.util.Optional
@param Language reader
@param MatchPage page
@param Optional<Face> own = Optional.empty()
!{SeatView view = page.view(); MatchLayout layout = page.layout(); Scene scene = view.scene(); String expected = page.given().map(Task.Given::expected).orElse(""); boolean leads = layout.leadingQuestion().isPresent(); String recap = page.verdict().recap(); List<String> slip = page.verdict().slip(); String words = layout.words(); String wordsStyle = layout.wordsStyle(words);}
<div id="match" class="${layout.classes()}" data-speech="${page.speech().map(speech -> speech.words().toString()).orElse(null)}" data-language="${page.speech().map(speech -> speech.language().toLanguageTag()).orElse(null)}" data-turn="${page.turn()}" data-millis="${page.millis()}" data-task="${scene.task().id()}" data-questions="${scene.task().total() > 0 || scene.task().question().isPresent()}" data-verdict="${page.verdict().tone().name().toLowerCase(Locale.ROOT)}" data-step="${scene.step()}">
  @template.parts.bar(reader, page)
  @if(!page.isStage())<div id="buddy" aria-hidden="true" data-own>@if(own.isPresent())@template.parts.face(own.get())@endif</div>@endif
  <div id="verdict" class="fitted${recap.isEmpty() ? "" : " recalled"}" dir="auto" tabindex="0" role="region" aria-label="${reader.words("web.match.verdict")}">
    @if(!recap.isEmpty())<p id="recap"><bdi>${recap}</bdi></p>@endif
    @if(!slip.isEmpty())<p id="slip"><bdi>${slip.get(0)}<mark>${slip.get(1)}</mark>${slip.get(2)}</bdi></p>@endif
    @template.parts.lines(page.verdict().lines(), expected)
  </div>
  <div id="stage" class="fitted" tabindex="0" role="region" aria-label="${reader.words("web.match.question")}">
    <div class="said${wordsStyle.equals("label") ? " asking" : ""}" dir="auto">@template.parts.lines(layout.said())</div>
    @if(leads && !words.isEmpty())<p id="words" dir="auto" class="${wordsStyle}">${words}</p>@endif
    @if(view.turn() instanceof Turn.Standstill still)
      @if(still.count().isPresent())<p class="question">${reader.words("web.lead.ready")}</p><p id="count" role="timer" data-own></p>@else<p id="paused" class="question">${reader.words("web.lead.paused")}</p>@endif
    @endif
    @if(!layout.hasSide())@template.parts.panel(reader, layout.panel(), page.path(), page.faces(), page.listedActions())@endif
    @for(Hearing hearing : page.hearing().stream().toList())@template.parts.hearing(reader, hearing, page.path())@endfor
    @for(Speech speech : page.speech().stream().toList())@if(!speech.written().isEmpty())@template.parts.dictation(reader, speech)@endif@endfor
    @if(!leads && !words.isEmpty())<p id="words" dir="auto" class="${wordsStyle}">${words}</p>@endif
  </div>
  @for(Block block : layout.board().stream().toList())
    <div id="board">
      @if(block instanceof Block.Tiles tiles)
        @template.parts.board(reader, page.cells(tiles.board()))
      @else
        @template.parts.panel(reader, List.of(block), page.path())
      @endif
    </div>
  @endfor
  @if(layout.hasSide())
    <div id="side" class="fitted" tabindex="0" role="region" aria-label="${reader.words("web.match.side")}">@template.parts.panel(reader, layout.panel(), page.path(), page.faces(), page.listedActions())</div>
  @endif
  @template.parts.prompt(reader, page)
</div>
