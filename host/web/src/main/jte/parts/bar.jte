@import dev.parlor.api.data.Block
@import dev.parlor.core.rooms.Gathering
@import dev.parlor.core.view.Line
@import dev.parlor.web.view.MatchPage
@import dev.parlor.wording.Language
@import java.util.List
@param Language reader
@param MatchPage page
<div id="bar">
  <div class="row">
    @if(page.isTest())
      <details id="leaving" class="sure"><summary class="tool" aria-label="${reader.words("web.lobby.leave")}">@template.parts.icon("x")</summary><form method="post" action="${page.path()}" class="card stack"><p>${reader.words("web.test.leave")}</p><button type="button" class="primary">${reader.words("web.test.stay")}</button><button id="hand-in" name="hand-in">${reader.words("web.test.handIn")}</button><button formaction="/next">${reader.words("web.class.next")}</button></form></details>
    @elseif(page.hasClock() && !page.isStage())
      <details id="leaving" class="sure"><summary class="tool" aria-label="${reader.words("web.lobby.leave")}">@template.parts.icon("x")</summary><div class="card stack"><p>${reader.words("web.match.clockRuns")}</p><button type="button" class="primary">${reader.words("web.match.stay")}</button>@if(page.isInRoom())<button form="exit">${reader.words("web.lobby.leave")}</button>@else<a class="button" href="/">${reader.words("web.lobby.leave")}</a>@endif</div></details>
    @elseif(page.isInRoom() && !page.isStage())
      <button class="tool" form="exit" aria-label="${reader.words("web.match.leave")}">@template.parts.icon("x")</button>
    @else
      <a class="tool" href="${page.path().startsWith("/teacher/") ? page.path().replace("/projector", "") : "/"}" aria-label="${reader.words("web.match.leave")}">@template.parts.icon("x")</a>
    @endif
    <h1 class="${page.layout().progress().isPresent() ? "unseen-text" : null}">${page.title(reader)}</h1>
    @for(Block.Meter meter : page.layout().progress().stream().toList())
      <label id="progress"><span>${reader.words("count.of", meter.value(), meter.max())} <small>${meter.label().toString()}</small></span><progress value="${meter.value()}" max="${meter.max()}"></progress></label>
    @endfor
    !{List<Line> earlier = page.layout().earlier();}
    @if(!earlier.isEmpty())
      <details id="earlier"><summary class="tool" aria-label="${reader.words("web.earlier")}">@template.parts.icon("history")</summary><div class="card" tabindex="0">@template.parts.lines(earlier)</div></details>
    @endif
    @for(String code : page.code().stream().toList())<span id="code" class="chip">${reader.words("web.stage.code", code)}</span>@endfor
    @if(page.isStage() && page.view().others().asked() > 0)<span id="answered" class="chip gold">${reader.words("web.stage.answered", page.view().others().answered(), page.view().others().asked())}</span>@endif
    @if(page.view().others().mayResign())
      <details id="resign" class="sure"><summary class="tool" aria-label="${reader.words("web.resign")}">@template.parts.icon("flag")</summary><div class="card stack"><p>${reader.words("web.resign.sure")}</p><button type="button" class="primary">${reader.words("web.match.stay")}</button><button form="reply" name="resign">${reader.words("web.resign")}</button></div></details>
    @endif
    @if(page.isInRoom() && !page.isStage() && !page.view().scene().withheld() && (page.view().others().together() || !page.view().others().mayResign()))<span id="place" class="chip" data-own></span>@endif
    @if(page.hasClock())<span id="timer" class="chip">@template.parts.icon("timer")<span id="clock" role="timer" aria-label="${reader.words("web.timeLeft")}" data-own></span></span>@endif
    <span id="points" hidden="${page.isStage() || page.view().scene().withheld()}" class="chip gold">@template.parts.icon("star")<span class="unseen-text">${reader.words("web.room.score")}</span><b id="score">${reader.number(page.view().scene().score())}</b></span>
    @if(page.speech().filter(speech -> speech.written().isEmpty()).isPresent())<button id="repeat" type="button" class="tool" data-say aria-label="${reader.words("web.speech.again")}">@template.parts.icon("rotate-ccw")</button>@endif
    @for(Gathering room : page.led().stream().toList())@template.parts.leading(reader, room, page.view().others().skip(), room.room().match().isPresent() && !page.turn().equals("standstill"))@endfor
    <button id="sound" type="button" class="tool" data-switch="sound" aria-label="${reader.words("web.sound")}">@template.parts.icon("volume-2")@template.parts.icon("volume-x")</button>
  </div>
  <%-- The others in a room must hear at once that they need not wait. --%>
  @for(long room : page.view().match().rules().room().stream().toList())<form id="exit" hidden method="post" action="/room/${room}/leave"></form>@endfor
  @if(!page.unranked().isEmpty())<p id="unranked">${page.unranked()}</p>@endif
</div>
