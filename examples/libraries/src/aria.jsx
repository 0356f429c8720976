import { useState } from "react";
import { createRoot } from "react-dom/client";
import * as R from "react-aria-components";
import "./aria.css";
import { accounts, cities, drinks, findOwners, print, rows } from "./data.js";

const toasts = new R.UNSTABLE_ToastQueue();
const List = ({ names }) => (
  <R.ListBox items={names.map((id) => ({ id }))}>{({ id }) => <R.ListBoxItem>{id}</R.ListBoxItem>}</R.ListBox>
);
const Segments = (props) => <R.DateInput {...props}>{(segment) => <R.DateSegment segment={segment} />}</R.DateInput>;
const Box = () => <div className="box" />;
const Select = ({ label, children, ...props }) => (
  <R.Select {...props}>
    <R.Label>{label}</R.Label>
    <R.Button>
      <R.SelectValue />
      <span aria-hidden="true">▼</span>
    </R.Button>
    <R.Popover>{children}</R.Popover>
  </R.Select>
);
const Node = ({ id, children }) => (
  <R.TreeItem id={id} textValue={id}>
    <R.TreeItemContent>
      {children && <R.Button slot="chevron">▸</R.Button>}
      {id}
    </R.TreeItemContent>
    {children}
  </R.TreeItem>
);

function App() {
  const [s, setState] = useState({});
  const to = (key) => (value) => setState((old) => ({ ...old, [key]: value }));
  const [owners, setOwners] = useState([]);
  return (
    <main>
      <R.TextField onChange={to("name")}>
        <R.Label>Name</R.Label>
        <R.Input />
      </R.TextField>
      <R.NumberField onChange={to("quantity")}>
        <R.Label>Quantity</R.Label>
        <R.Group>
          <R.Button slot="decrement">-</R.Button>
          <R.Input />
          <R.Button slot="increment">+</R.Button>
        </R.Group>
      </R.NumberField>
      <Select label="City" onChange={to("city")}>
        <List names={cities} />
      </Select>
      <Select label="Drinks" selectionMode="multiple" onChange={to("drinks")}>
        <List names={drinks} />
      </Select>
      <R.ComboBox
        allowsEmptyCollection
        defaultFilter={() => true}
        onInputChange={(text) => findOwners(text).then(setOwners)}
        onSelectionChange={to("owner")}
      >
        <R.Label>Owner</R.Label>
        <R.Input />
        <R.Button>▼</R.Button>
        <R.Popover>
          <List names={owners} />
        </R.Popover>
      </R.ComboBox>
      <Select label="Account" onChange={to("account")}>
        <R.Virtualizer layout={R.ListLayout} layoutOptions={{ rowHeight: 25 }}>
          <List names={accounts.slice(0, 400)} />
        </R.Virtualizer>
      </Select>
      <R.DateField onChange={to("start")}>
        <R.Label>Start date</R.Label>
        <Segments />
      </R.DateField>
      <R.DateRangePicker onChange={(range) => to("stay")([range?.start, range?.end])}>
        <R.Label>Stay</R.Label>
        <R.Group>
          <Segments slot="start" />–<Segments slot="end" />
        </R.Group>
      </R.DateRangePicker>
      <R.Checkbox onChange={to("terms")}>
        <Box />
        Terms
      </R.Checkbox>
      <R.Switch onChange={to("alerts")}>
        <Box />
        Alerts
      </R.Switch>
      <R.RadioGroup onChange={to("delivery")}>
        <R.Label>Delivery</R.Label>
        {["Standard", "Express"].map((name) => (
          <R.Radio key={name} value={name}>
            <Box />
            {name}
          </R.Radio>
        ))}
      </R.RadioGroup>
      <R.Slider defaultValue={20} onChange={to("volume")}>
        <R.Label>Volume</R.Label>
        <R.SliderTrack>
          <R.SliderThumb />
        </R.SliderTrack>
      </R.Slider>
      <R.Tabs onSelectionChange={to("tab")}>
        <R.TabList aria-label="Sections">
          <R.Tab id="Profile">Profile</R.Tab>
          <R.Tab id="Billing">Billing</R.Tab>
        </R.TabList>
      </R.Tabs>
      <R.Disclosure>
        <R.Heading>
          <R.Button slot="trigger">Advanced</R.Button>
        </R.Heading>
        <R.DisclosurePanel>
          <R.Button onPress={() => to("cache")("purged")}>Purge cache</R.Button>
        </R.DisclosurePanel>
      </R.Disclosure>
      <div>
        <R.MenuTrigger>
          <R.Button>File</R.Button>
          <R.Popover>
            <R.Menu>
              <R.MenuItem>Rename</R.MenuItem>
              <R.SubmenuTrigger>
                <R.MenuItem>Export</R.MenuItem>
                <R.Popover>
                  <R.Menu>
                    <R.MenuItem onAction={() => to("menu")("PDF")}>PDF</R.MenuItem>
                  </R.Menu>
                </R.Popover>
              </R.SubmenuTrigger>
            </R.Menu>
          </R.Popover>
        </R.MenuTrigger>
        <R.DialogTrigger>
          <R.Button>Invite</R.Button>
          <R.Modal>
            <R.Dialog>
              <R.Heading slot="title">New member</R.Heading>
              <Select label="Role" onChange={to("role")}>
                <List names={["Viewer", "Admin"]} />
              </Select>
              <R.Button slot="close" onPress={() => to("invited")(true)}>
                Send
              </R.Button>
            </R.Dialog>
          </R.Modal>
        </R.DialogTrigger>
        <R.Button onPress={() => toasts.add("Note archived", { timeout: 5000 })}>Archive</R.Button>
        <R.TooltipTrigger>
          <R.Button>Share</R.Button>
          <R.Tooltip>Copies the link</R.Tooltip>
        </R.TooltipTrigger>
        <R.FileTrigger onSelect={(files) => to("file")(files[0].name)}>
          <R.Button>Upload CV</R.Button>
        </R.FileTrigger>
      </div>
      <R.UNSTABLE_ToastRegion queue={toasts}>
        {({ toast }) => (
          <R.UNSTABLE_Toast toast={toast}>
            <R.UNSTABLE_ToastContent>
              <R.Text slot="title">{toast.content}</R.Text>
            </R.UNSTABLE_ToastContent>
          </R.UNSTABLE_Toast>
        )}
      </R.UNSTABLE_ToastRegion>
      <R.Tree aria-label="Folders" selectionMode="single" onSelectionChange={(ids) => to("node")([...ids])}>
        <Node id="Documents">
          <Node id="Invoices" />
        </Node>
      </R.Tree>
      <R.Virtualizer layout={R.TableLayout} layoutOptions={{ rowHeight: 30, headingHeight: 30 }}>
        <R.Table aria-label="Items" className="grid" onSortChange={(by) => to("sort")(by.column)}>
          <R.TableHeader>
            <R.Column id="name" isRowHeader allowsSorting>
              Item
            </R.Column>
            <R.Column>Actions</R.Column>
          </R.TableHeader>
          <R.TableBody items={rows}>
            {(row) => (
              <R.Row>
                <R.Cell>{row.name}</R.Cell>
                <R.Cell>
                  <R.Button onPress={() => to("edit")(row.name)}>Edit</R.Button>
                </R.Cell>
              </R.Row>
            )}
          </R.TableBody>
        </R.Table>
      </R.Virtualizer>
      <output>{print(s)}</output>
    </main>
  );
}
createRoot(document.getElementById("app")).render(<App />);
