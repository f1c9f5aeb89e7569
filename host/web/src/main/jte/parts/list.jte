@import dev.parlor.api.data.Block
@import dev.parlor.engine.match.CellReplies
@import dev.parlor.wording.Language
@import java.util.Set
@param Language reader
@param Block.Items items
@param Set<String> actions
<ul class="list${items.entries().stream().allMatch(entry -> entry.text().toString().length() <= 20) ? " short" : ""}">
  @for(Block.Items.Entry entry : items.entries())
    !{boolean acts = actions.contains(entry.key());}
    <li class="${entry.done() ? "done" : null}" dir="auto">
      @if(acts || (entry.key().isEmpty() && !(entry.cells().isEmpty() && entry.detail().isEmpty())))
        <button type="${acts ? "submit" : "button"}" form="${acts ? "reply" : null}" name="${acts ? "pick" : null}" value="${entry.key()}" data-cells="${CellReplies.typed(entry.cells())}" data-detail="${entry.detail()}">@if(acts)<b>${entry.key()}</b>@endif${entry.text().toString()}</button>
      @else
        <span class="${entry.key().isEmpty() || entry.done() || actions.isEmpty() ? null : "current"}">@if(!entry.key().isEmpty())<b>${entry.key()}</b>@endif${entry.text().toString()} ${entry.detail()}</span>
      @endif
      @if(entry.done())<span class="unseen-text">${reader.words("web.match.ticked")}</span>@endif
    </li>
  @endfor
</ul>
@if(items.entries().stream().anyMatch(entry -> !entry.detail().isEmpty()))<p class="detail" role="status" dir="auto" data-own></p>@endif
