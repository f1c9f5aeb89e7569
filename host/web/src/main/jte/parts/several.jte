@import dev.parlor.api.data.Control
@import dev.parlor.wording.Language
@import java.util.List
@param Language reader
@param Control.Choice choice
@param boolean open
@param String given
!{List<String> keys = choice.keys(); boolean ordered = choice.picks() == Control.Choice.Picks.ORDER;}
<p id="how" dir="auto">${open ? reader.words("web.picks." + choice.picks()) : given}</p>
<div id="choices" class="choices several fitted${keys.size() > 6 ? " crowded" : ""}" role="group" aria-labelledby="how" data-ordered="${ordered}">
  @for(int i = 0; i < keys.size(); i++)<button type="button" data-key="${keys.get(i)}" data-toggles aria-pressed="false" class="hue${i % 6}" disabled="${!open}"><b class="box"></b><span dir="auto">${choice.labels().get(i).toString()}</span><kbd aria-hidden="true">${keys.get(i)}</kbd></button>@endfor
</div>
@if(open)<button id="send-picks" type="button" class="primary" disabled>${reader.words("web.go")}</button><noscript><label>${reader.words("reply.needs." + choice.picks(), String.join(" ", keys))} <input name="text"></label><button>${reader.words("web.go")}</button></noscript>@endif
