@import dev.parlor.wording.Language
@import dev.parlor.engine.load.ModeInfo
@import dev.parlor.web.view.OptionsPage
@import dev.parlor.core.dev.Workbench
@import dev.parlor.web.dev.WorkbenchPages.WorkbenchPage
@param Language reader
@param WorkbenchPage page
!{Workbench.State state = page.state(); Workbench.Trial trial = state.trial();}
<div id="bench" data-version="${state.version()}">
  <form id="trial" method="post" action="/" enctype="multipart/form-data" class="row" novalidate>
    <h1>${page.title(reader)}</h1>
    @for(OptionsPage options : page.options().stream().toList())
      <label>${reader.words("web.dev.mode")} <select name="mode" data-restarts>@for(ModeInfo mode : options.game().modes())<option selected="${mode.id().equals(trial.mode())}">${mode.id()}</option>@endfor</select></label>
      <label>${reader.words("web.dev.seats")} <input name="seats" type="number" value="${trial.seats()}" min="${options.mode().seats()}" max="${options.mode().mostSeats()}" data-restarts></label>
      <label>${reader.words("web.dev.seed")} <input name="seed" value="${trial.seed()}" size="10"></label>
      <button id="restart" class="small">${reader.words("web.dev.restart")}</button>
      <button name="reseed" class="small">${reader.words("web.dev.reseed")}</button>
      <button name="back" class="small" disabled="${state.played() == 0}">${reader.words("web.dev.back")}</button>
      <span id="played" class="chip">${reader.words("web.dev.played", state.played())}</span>
      <details id="settings"><summary>${reader.words("web.dev.options")}</summary>@template.parts.fields(reader, options)</details>
    @endfor
  </form>
  <div id="faults" role="status">
    @if(state.fault().isPresent())<div id="fault" class="refusal"><p>${reader.words(state.fault().get())}</p><pre>${state.detail()}</pre></div>@endif
    @if(state.kept() > 0)<p id="kept" class="warning">${reader.words("web.dev.kept", state.kept())}</p>@endif
  </div>
  <div id="seats">
    @if(state.together())<iframe id="seat-stage" src="/seat/stage" title="${reader.words("seats.everyone")}"></iframe>@endif
    @for(int seat = 0; state.game().isPresent() && seat < trial.seats(); seat++)
      <iframe id="seat-${seat}" src="/seat/${seat}" title="${reader.words("match.guest", seat + 1)}"></iframe>
    @endfor
  </div>
</div>
