@import dev.parlor.api.Text
@import dev.parlor.api.data.Control
@import dev.parlor.wording.Language
@param Language reader
@param Control.Slider slider
@param boolean open
@param String given
<div id="track" dir="ltr">
  <input id="slider" type="range" name="text" min="${slider.min()}" max="${slider.max()}" value="${!open && given.matches("-?\\d+") ? given : "" + slider.middle()}" aria-label="${reader.words("web.match.answer")}" disabled="${!open}">
  <p>@if(slider.labels().isEmpty())<span>${reader.number(slider.min())}</span><span>${reader.number(slider.max())}</span>@endif@for(Text label : slider.labels())<span dir="auto">${label.toString()}</span>@endfor</p>
</div>
<div id="entry">
  <button type="button" data-nudges="-1" aria-label="${reader.words("web.direction.LEFT")}" disabled="${!open}">−</button>
  <button type="button" data-nudges="1" aria-label="${reader.words("web.direction.RIGHT")}" disabled="${!open}">+</button>
  <button id="send-place" class="primary" disabled="${!open}">${reader.words("web.go")}</button>
</div>
