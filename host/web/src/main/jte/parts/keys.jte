@import dev.parlor.wording.Language
@import dev.parlor.web.view.BoardView
@import dev.parlor.api.data.Block
@import dev.parlor.api.Tile
@param Language reader
@param Block.Keyboard keyboard
@param boolean open
<div id="keys" class="${keyboard.typesSmall() ? null : "own"}">
  @for(int row = 0; row < keyboard.rows().size(); row++)
    !{boolean last = row + 1 == keyboard.rows().size();}
    <div>
      @if(last)<button type="button" class="broad" data-erase aria-label="${reader.words("web.erase")}" disabled="${!open}">@template.parts.icon("delete")</button>@endif
      @for(Tile key : keyboard.rows().get(row))<button type="button" class="cell ${BoardView.classes(key)}" data-types="${keyboard.typedBy(key)}" aria-label="${BoardView.label(key, reader)}" disabled="${!open}">@template.parts.tile(key, "")</button>@endfor
      @if(last)<button type="button" class="broad primary" data-sends aria-label="${reader.words("web.go")}" disabled="${!open}">@template.parts.icon("check")</button>@endif
    </div>
  @endfor
</div>
