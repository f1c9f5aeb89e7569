@import dev.parlor.api.Text
@import dev.parlor.api.Tone
@import dev.parlor.api.data.Ask
@import dev.parlor.api.data.Control
@import dev.parlor.core.view.OtherSeats
@import dev.parlor.core.view.Task
@import dev.parlor.core.view.Turn
@import dev.parlor.engine.match.OpenPrompt
@import dev.parlor.web.view.Controls
@import dev.parlor.web.view.Markup
@import dev.parlor.web.view.MatchPage
@import dev.parlor.wording.Language
@import java.util.List
@param Language reader
@param MatchPage page
!{Turn turn = page.view().turn(); OpenPrompt question = page.question().orElse(null); boolean open = page.isAsked(); boolean number = page.input() == Controls.NUMBER;}
!{String given = page.given().filter(reply -> reply.prompt().action(reply.words()).isEmpty()).map(Task.Given::words).orElse(""); Ask shown = question == null ? null : question.shown(page.reader()); Control.CellPick cells = page.control(Control.CellPick.class).orElse(null);}
<form id="reply" method="post" action="${page.path()}" data-n="${open ? "" + question.number() : null}" data-draft="${open && question.prompt().takesDraft()}" data-diagonals="${open && page.control(Control.Tracing.class).filter(Control.Tracing::diagonals).isPresent()}">
  @template.parts.refusal(page.refusal())
  @if(open)<input id="n" type="hidden" name="n" value="${question.number()}">@endif
  @if(number || page.input() == Controls.TEXT)
    <div id="entry">
      <input id="text" name="text" dir="${number ? "ltr" : "auto"}" aria-label="${reader.words("web.match.answer")}" placeholder="${open ? (number ? "" : page.isTraced() ? reader.words("web.match.trace") : reader.words("web.match.type")) : page.given().filter(any -> !given.isEmpty()).map(reply -> reply.shown(page.reader())).orElse("")}" maxlength="${OpenPrompt.LONGEST_REPLY}" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" writingsuggestions="false" enterkeyhint="go" type="${question.prompt().secret() ? "password" : "text"}" inputmode="${number || page.keyboard().isPresent() ? "none" : "text"}">
      @if(page.isTraced())<button id="clear" type="button" aria-label="${reader.words("web.match.clear")}" disabled="${!open}">@template.parts.icon("delete")</button>@endif
      <button id="send" class="primary" disabled="${!open}">${reader.words("web.go")}</button>
    </div>
  @elseif(page.input() == Controls.DIRECTION)
    <div id="arrows">@for(String way : List.of("LEFT", "UP", "DOWN", "RIGHT"))<button name="pick" value="${way.toLowerCase(java.util.Locale.ROOT)}" data-repeats aria-label="${reader.words("web.direction." + way)}" disabled="${!open}">@template.parts.icon("arrow-right")</button>@endfor</div>
  @elseif(shown != null && shown.control() instanceof Control.Slider slider)
    @template.parts.slider(reader, slider, open, given)
  @elseif(shown != null && shown.control() instanceof Control.Choice choice && choice.picks() != Control.Choice.Picks.ONE)
    @template.parts.several(reader, choice, open, given)
  @elseif(shown != null && shown.control() instanceof Control.Choice choice)
    !{List<String> labels = Control.Choice.lettered(choice.labels().stream().map(Text::toString).toList()); List<String> keys = question.keys(); List<String> shapes = List.of("triangle", "diamond", "circle", "square", "hexagon", "heart"); String expected = page.given().map(Task.Given::expected).orElse("");}
    <div id="choices" class="choices fitted${keys.size() > 6 ? " crowded" : ""}">
      @for(int i = 0; i < keys.size(); i++)
        !{String own = choice.choices().get(i); boolean picked = own.equals(given); boolean right = own.equals(expected) || (picked && page.view().scene().verdict() == Tone.RIGHT); boolean wrong = picked && page.view().scene().verdict() == Tone.WRONG;}
        <button name="pick" value="${choice.listed() ? own : keys.get(i)}" data-key="${keys.get(i)}" class="hue${i % shapes.size()}${right ? " right" : wrong ? " wrong" : picked && turn instanceof Turn.Waiting ? " picked" : ""}" disabled="${!open}">@template.parts.icon(right ? "check" : wrong ? "x" : shapes.get(i % shapes.size()))<span dir="auto">${labels.get(i)}</span><kbd aria-hidden="true">${keys.get(i)}</kbd></button>
      @endfor
    </div>
  @endif
  @if(number && open)
    <div id="keypad" class="keypad${page.signs().isEmpty() ? "" : " signed"}">
      @for(String sign : page.signs())<button type="button" class="sign" data-types="${sign}" aria-label="${sign.isBlank() ? reader.words("web.space") : null}">${sign.isBlank() ? "␣" : sign}</button>@endfor
      @for(int digit = 1; digit <= 9; digit++)<button type="button" data-types="${digit}">${digit}</button>@endfor
      <button type="button" data-types="-" aria-label="${reader.words("web.minus")}" disabled="${page.control(Control.WholeNumber.class).filter(range -> range.min() >= 0).isPresent()}">−</button>
      <button type="button" data-types="0">0</button>
      <button type="button" data-erase aria-label="${reader.words("web.erase")}">@template.parts.icon("delete")</button>
    </div>
  @elseif(number)
    <div id="reason" class="fitted">@template.parts.lines(page.verdict().reason())</div>
  @endif
  @if(!page.letters().isEmpty())
    <div id="letters" role="group" aria-label="${reader.words("web.match.letters")}">@for(String letter : page.letters())<button type="button" data-inserts="${letter}" disabled="${!open}">${letter}</button>@endfor</div>
  @endif
  @if(page.keyboard().isPresent())@template.parts.keys(reader, page.keyboard().get(), open)@endif
  @if(cells != null && cells.needsValue())
    <div id="values">@for(Text value : cells.values())<button type="button" data-label="${value.toString()}" disabled="${!open}">${value.toString()}</button>@endfor</div>
  @endif
  <div id="foot" hidden="${page.layout().hidesFoot()}">
    @if(open && cells != null && cells.alternate().isPresent())
      <button id="alternate" type="button" data-label="${cells.alternate().get().toString()}" aria-pressed="false">${shown.as(Control.CellPick.class).get().alternate().get().toString()}</button>
    @endif
    @if(open && shown.control() instanceof Control.Cells several && !several.straight())
      <button id="send-cells" type="button" class="primary" data-least="${several.least()}" data-most="${several.most()}" disabled><span>${reader.words("web.match.pick", dev.parlor.engine.match.CellReplies.amount(several))}</span><span>${reader.words("web.go")}</span></button>
    @endif
    @if(page.isTraced())
      !{List<String> found = page.view().scene().task().found();}
      <ul id="found" tabindex="0" aria-label="${reader.words("web.match.found")}">@for(int i = found.size() - 1; i >= 0; i--)<li>${found.get(i)}</li>@endfor</ul>
    @endif
    @if(open)
      @for(var action : page.actions().entrySet())<button name="pick" value="${action.getKey()}" class="action" data-confirm="${action.getKey().isEmpty()}" data-key="${page.input() == Controls.NEXT}">${action.getValue().toString()}</button>@endfor
      @if(page.input() == Controls.NEXT)<button id="next" name="pick" value="" class="primary" data-key data-clicker>${shown.words().toString()}@template.parts.icon("arrow-right")</button>@endif
    @elseif(turn instanceof Turn.Waiting waiting)
      !{OtherSeats others = page.view().others();}
      <p class="waiting" data-attends="${others.ledByPlayers()}">
        @if(!page.isStage() && others.asked() > 0)${reader.words("web.stage.answered", others.answered(), others.asked())}
        @elseif(page.awaited().isPresent())${page.awaited().get()}
        @else${Markup.of(reader, "web.waitingFor", @`<bdi>${waiting.player()}</bdi>`)}@endif
      </p>
      @if(others.moveOn().isPresent())
        <details id="stop-waiting" class="sure">
          <summary class="button" data-clicker>${others.together() ? reader.words("web.moveOn") : reader.words("web.moveOn.absent")}</summary>
          <div class="card stack"><p>${reader.words("web.moveOn.sure")}</p><button type="button" class="primary">${reader.words("web.moveOn.wait")}</button><button id="move-on" name="move-on" value="${others.moveOn().getAsInt()}" data-clicker>${others.together() ? reader.words("web.moveOn") : reader.words("web.moveOn.absent")}</button></div>
        </details>
      @endif
    @elseif(turn instanceof Turn.Standstill still)
      @if(still.count().isEmpty() && page.led().isPresent())<button id="next" name="pause" value="off" class="primary" data-clicker>${reader.words("web.lead.goOn")}@template.parts.icon("play")</button>@endif
    @elseif(!(turn instanceof Turn.Paused))
      <button id="next" name="next" class="primary" data-clicker>${turn instanceof Turn.Ready ? reader.words("web.match.ready") : reader.words("web.match.next")}@template.parts.icon("arrow-right")</button>
    @endif
  </div>
  @if(open && shown.actions().containsKey(""))
    !{String label = shown.actions().get("").toString();}
    <div id="confirm" role="alertdialog" aria-labelledby="sure" data-own hidden>
      <div class="card centred">
        <h2 id="sure">${reader.words("web.match.sure", label)}</h2>
        <div class="row"><button id="stay" type="button" class="primary">${page.isTest() ? reader.words("web.test.stay") : reader.words("web.match.stay")}</button><button id="confirmed" name="pick">${reader.words("web.match.confirm")}</button></div>
      </div>
    </div>
  @endif
</form>
